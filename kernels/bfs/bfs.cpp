#include "kernels/bfs/bfs.hpp"

#include <algorithm>
#include <cassert>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

VertexOrder choose_order(const DeviceCsr& csr) {
  constexpr EdgeId kHubOverMean = 64;
  const EdgeId mean = csr.entry_count() / csr.vertex_count() + 1;
  return max_degree(csr) > kHubOverMean * mean ? VertexOrder::kDegree : VertexOrder::kFile;
}

}  // namespace

Bfs::Bfs(const DeviceGraph& graph, const BfsSetup& setup) {
  const Stopwatch watch;
  const bool directed = graph.directed() && !setup.ignore_direction;
  const DeviceCsr& out = directed ? graph.out : graph.edges;
  if (out.entry_count() > SearchGraph::kMaxEntries) {
    throw Error("BFS takes at most {} CSR entries; this graph has {}",
                grouped(SearchGraph::kMaxEntries), grouped(out.entry_count()));
  }
  graph_ = arrange_for_search(out, directed ? &graph.in : nullptr,
                              setup.order ? *setup.order : choose_order(graph.edges));
  engine_ = make_engine(graph_);
  graph.device().synchronize();
  prepare_ms_ = watch.ms();
}

const BfsRun& Bfs::run(std::span<const VertexId> sources, const Rule& rule) {
  start(sources);
  while (advance(rule, kUnreached)) {
  }
  return run_;
}

void Bfs::start(std::span<const VertexId> sources) {
  std::vector<VertexId> distinct(sources.begin(), sources.end());
  std::ranges::sort(distinct);
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  assert(!distinct.empty() && distinct.back() < graph_.vertex_count);

  const Stopwatch watch;
  engine_->reset(distinct);
  graph_.device().synchronize();
  run_ = {.graph_vertices = graph_.vertex_count,
          .graph_entries = graph_.entry_count(),
          .levels = {},
          .reset_ms = watch.ms()};
  running_ = true;
}

bool Bfs::step(const Rule& rule) { return advance(rule, 1); }

bool Bfs::advance(const Rule& rule, Level most_levels) {
  const std::scoped_lock quiet(graph_.device().timing_mutex());
  running_ = running_ && engine_->advance(rule, most_levels, run_);
  return running_;
}

DeviceArray<Level> Bfs::levels() const { return levels_by_vertex(graph_, engine_->levels()); }

DeviceTree Bfs::tree() const {
  DeviceTree tree{levels(), smallest_parents(graph_, engine_->levels())};
  graph_.device().synchronize();
  return tree;
}

}  // namespace wavecut
