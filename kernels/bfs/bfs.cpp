#include "kernels/bfs/bfs.hpp"

#include <algorithm>
#include <cassert>

#include "core/graph/rcm.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"
#include "kernels/bfs/replay.hpp"
#include "kernels/device/trace_range.hpp"

namespace wavecut {
namespace {

VertexOrder choose_order(const DeviceCsr& csr) {
  constexpr EdgeId kHubOverMean = 64;
  const EdgeId mean = csr.entry_count() / csr.vertex_count() + 1;
  return max_degree(csr) > kHubOverMean * mean ? VertexOrder::kDegree : VertexOrder::kFile;
}

}  // namespace

Bfs::Bfs(const DeviceGraph& graph, const BfsSetup& setup) : setup_(setup) {
  const TraceRange range("BFS: prepare");
  const Stopwatch watch;
  const bool directed = graph.directed() && !setup.ignore_direction;
  const DeviceCsr& out = directed ? graph.out : graph.edges;
  if (out.entry_count() > SearchGraph::kMaxEntries) {
    throw Error("BFS takes at most {} CSR entries; this graph has {}",
                grouped(SearchGraph::kMaxEntries), grouped(out.entry_count()));
  }
  const VertexOrder order = setup.order ? *setup.order : choose_order(graph.edges);
  DeviceArray<VertexId> vertex_at;
  if (order == VertexOrder::kRcm) {
    vertex_at = {graph.device(),
                 reverse_cuthill_mckee({graph.edges.offsets.download(),
                                        graph.edges.targets.download<Unfilled<VertexId>>()})};
  }
  graph_ = std::make_shared<SearchGraph>(
      arrange_for_search(out, directed ? &graph.in : nullptr, order, std::move(vertex_at)));
  engine_ = setup.kernel == PushKernel::kTuned ? make_tuned_engine(*graph_)
                                               : make_classic_engine(*graph_, setup);
  graph.device().synchronize();
  prepare_ms_ = watch.ms();
}

const BfsRun& Bfs::run(std::span<const VertexId> sources, const Plan& plan, Progress* progress) {
  start(sources);
  do {
    if (progress != nullptr) progress->check();
  } while (advance(plan, kUnreached, nullptr));
  return run_;
}

void Bfs::start(std::span<const VertexId> sources) {
  std::vector<VertexId> distinct(sources.begin(), sources.end());
  std::ranges::sort(distinct);
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  assert(!distinct.empty() && distinct.back() < graph_->vertex_count);

  const TraceRange range("BFS: reset");
  const Stopwatch watch;
  engine_->reset(distinct);
  graph_->device().synchronize();
  run_ = {.graph_vertices = graph_->vertex_count,
          .graph_entries = graph_->entry_count(),
          .directed = graph_->directed(),
          .levels = {},
          .reset_ms = watch.ms()};
  running_ = true;
}

bool Bfs::step(const Plan& plan) { return advance(plan, 1, nullptr); }

BfsCounters Bfs::count(std::span<const VertexId> sources, const Plan& plan, Progress& progress) {
  if (graph_->device().backend() == Backend::kCpu) {
    return replay(*graph_, setup_, run(sources, plan, &progress), engine_->levels(), progress);
  }
  BfsCounters counters;
  start(sources);
  while (advance(plan, kUnreached, &counters)) progress.check();
  return counters;
}

bool Bfs::advance(const Plan& plan, Level most_levels, BfsCounters* counters) {
  const TraceRange range(counters == nullptr ? "BFS: levels" : "BFS: count");
  running_ = running_ && engine_->advance(plan, most_levels, run_, counters);
  return running_;
}

DeviceArray<Level> Bfs::levels() const { return levels_by_vertex(*graph_, engine_->levels()); }

DeviceTree Bfs::tree() const {
  const TraceRange range("BFS: parents");
  DeviceTree tree{levels(), smallest_parents(*graph_, engine_->levels())};
  graph_->device().synchronize();
  return tree;
}

}  // namespace wavecut
