// Lane, sector and atomic counts without a GPU: replays which lane would take which edge.
#pragma once

#include "core/bfs/counters.hpp"
#include "core/bfs/run.hpp"
#include "core/bfs/warp_step.hpp"
#include "core/progress.hpp"
#include "kernels/bfs/search_graph.hpp"

namespace wavecut {

// For a finished search on the CPU back end. It takes each frontier in order of rank, where a GPU's
// is in order of discovery, and assumes that all who race for a vertex get as far as the atomic.
BfsCounters replay(const SearchGraph& graph, const BfsSetup& setup, const BfsRun& run,
                   const DeviceArray<Level>& levels, Progress& progress,
                   std::vector<WarpStep>* trace = nullptr);

// Every step of that replay, for a small graph with its vertices in the file's order.
std::vector<WarpStep> trace_warps(const Graph& graph, BfsSetup setup, const Sources& sources,
                                  const Plan& plan);

}  // namespace wavecut
