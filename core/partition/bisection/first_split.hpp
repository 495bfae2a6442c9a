// The partition of the coarsest graph, which the multilevel method starts from.
#pragma once

#include "core/partition/quotas.hpp"
#include "core/partition/weighted_graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

// No part is empty; weights are near their targets, but may be over their limits. The graph's
// weights must sum to less than 2^31.
std::vector<PartId> first_split(const WeightedGraph& graph, const Quotas& quotas,
                                std::uint64_t seed, unsigned tries, const Progress& progress);

}  // namespace wavecut
