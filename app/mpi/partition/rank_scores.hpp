// Scoring a partition where its vertices are.
#pragma once

#include "app/mpi/graph/rank_graph.hpp"
#include "core/partition/scores/metrics.hpp"

namespace wavecut::mpi {

// `own_parts` are those of own vertices. The links and neighbours are complete on the first rank.
PartitionMetrics score_partition(const RankGraph& graph, const std::vector<PartId>& own_parts,
                                 PartId k);

}  // namespace wavecut::mpi
