// From the values that a file gives its edges to whole weights.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

inline constexpr Weight kMaxWeight = 0x7FFFFFFF;

// Whole numbers up to `kMaxWeight` stay; otherwise the largest becomes 1,000. The result is empty
// if all are 1. `what` names one of them in `notes`. Only a size of 0 can have the `least` weight
// of 0.
std::vector<Weight> to_weights(const std::vector<double>& sizes, std::string_view what,
                               Notes& notes, Weight least = 1);

// Signs are dropped, repeats add up, and of an arc and its reverse the larger counts.
// `graph.edges` must have been built from `batches`.
void weigh_edges(Graph& graph, const EdgeBatches& batches, const EdgeValues& values, EdgeKind kind);

}  // namespace wavecut
