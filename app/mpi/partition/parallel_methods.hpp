// Partitioners that run across the ranks.
#pragma once

#include "app/mpi/graph/rank_graph.hpp"

namespace wavecut::mpi {

struct PartitionGoal {
  PartId k = 1;
  double imbalance = 0.03;
  int seed = 1;
  // For a method that adapts: own vertices' parts so far, and ParMETIS's ITR.
  std::optional<std::vector<PartId>> start;
  double itr = 1000;
};

struct ParallelMethod {
  std::string_view name;
  // Own vertices' parts. Null if the program was built without its library.
  std::vector<PartId> (*run)(const RankGraph& graph, const PartitionGoal& goal);
  bool balances_all_weights = false;
  bool adapts = false;
  std::string_view advice{};  // for when it is missing
};

std::span<const ParallelMethod> parallel_methods();

// `graph` is in the file's order.
std::vector<PartId> partition_with(const ParallelMethod& method, const RankGraph& graph,
                                   const PartitionGoal& goal);

}  // namespace wavecut::mpi
