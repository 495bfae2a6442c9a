// The best balanced bisection of a small graph, by branch and bound.
#pragma once

#include "core/partition/outcome.hpp"
#include "core/partition/quotas.hpp"
#include "core/partition/weighted_graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

inline constexpr VertexId kMostExactVertices = 64;

// Neither part is empty, or above its limit. After `most_cases`, it is the best so far. Throws if
// there is none.
std::vector<PartId> bisect_exactly(const WeightedGraph& graph, const Quotas& quotas,
                                   double most_cases, Proof& proof, Progress& progress);

}  // namespace wavecut
