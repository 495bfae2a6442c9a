// The lowest cut of any balance, by maximum flows along shortest paths (Edmonds and Karp, 1972).
#pragma once

#include "core/partition/weighted_graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

struct MinimumCut {
  std::vector<PartId> parts;
  WeightSum flow;  // which equals its weight
};

// `fixed` is empty, or has a part or `kNoPart` for each vertex. If it has vertices in both parts,
// the flow runs between those. Otherwise it has none in one of them, and that gets at least one
// vertex.
MinimumCut find_minimum_cut(const WeightedGraph& graph, std::span<const PartId> fixed,
                            Progress& progress);

}  // namespace wavecut
