// What one rank has done in a run, and how the first rank comes by that of all.
#pragma once

#include "app/mpi/graph/rank_graph.hpp"
#include "core/partition/runs/rank_run.hpp"

namespace wavecut::mpi {

struct OwnLog {
  std::vector<RankStep> steps{};
  std::vector<Message> messages{};  // by step
};

// Fills the ranks and messages of the first rank's `run`.
void gather_logs(const OwnLog& own, const RankGraph& graph, const std::string& device,
                 RankRun& run);

std::uint64_t hash_arcs(const RankGraph& graph);

// Times a short and a long message, while all ranks send one to the next.
Network time_ring();

}  // namespace wavecut::mpi
