// Partitioning with METIS, around the inputs that it crashes on or gets silently wrong.
#pragma once

#include "core/partition/outcome.hpp"
#include "core/partition/settings.hpp"
#include "core/progress.hpp"

namespace wavecut {

// With several nodes, it splits the graph among them, and then each node's share among its cores.
PartitionOutcome partition_with_metis(const Graph& graph, const PartitionSettings& settings,
                                      Progress& progress);

}  // namespace wavecut
