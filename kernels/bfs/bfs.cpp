#include "kernels/bfs/bfs.hpp"

#include <algorithm>
#include <cassert>

#include "core/error.hpp"
#include "core/graph/rcm.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"
#include "kernels/bfs/replay.hpp"
#include "kernels/device/trace_range.hpp"

namespace wavecut {
namespace {

// How many of the first levels have far fewer edges than the next. Rows of arcs lead only one way.
Level exploding_levels(const BfsRun& run) {
  constexpr EdgeId kGrowth = 8;
  Level count = 0;
  while (!run.directed && count + 1 < run.levels.size() &&
         kGrowth * run.levels[count].frontier_edges < run.levels[count + 1].frontier_edges)
    ++count;
  return count;
}

}  // namespace

VertexOrder choose_order(const DeviceCsr& csr) {
  return has_hubs(max_degree(csr), csr.entry_count(), csr.vertex_count()) ? VertexOrder::kDegree
                                                                          : VertexOrder::kFile;
}

Bfs::Bfs(const DeviceGraph& graph, const BfsSetup& setup) : device_(graph.device()), setup_(setup) {
  const TraceRange range("BFS: prepare");
  const Stopwatch watch;
  const bool directed = graph.directed() && !setup.ignore_direction;
  const DeviceCsr& out = directed ? graph.out : graph.edges;
  if (out.entry_count() > SearchGraph::kMaxEntries) {
    throw Error("this takes at most {} CSR entries, and the graph has {}; `bfs` can stream them",
                grouped(SearchGraph::kMaxEntries), grouped(out.entry_count()));
  }
  run_ = {out.vertex_count(), out.entry_count(), directed, {}};
  const VertexOrder order = setup.order ? *setup.order : choose_order(graph.edges);
  DeviceArray<VertexId> vertex_at;
  if (order == VertexOrder::kRcm) {
    vertex_at = {graph.device(),
                 reverse_cuthill_mckee({graph.edges.offsets.download(),
                                        graph.edges.targets.download<Unfilled<VertexId>>()})};
  }
  graph_ = std::make_shared<SearchGraph>(
      arrange_for_search(out, directed ? &graph.in : nullptr, order, std::move(vertex_at)));
  traversal_ = setup.kernel == PushKernel::kTuned ? make_tuned_traversal(*graph_, setup.parents)
                                                  : make_classic_traversal(*graph_, setup);
  graph.device().synchronize();
  prepare_ms_ = watch.ms();
}

Bfs::Bfs(Device& device, const Graph& graph, bool ignore_direction) : device_(device) {
  const Stopwatch watch;
  const bool directed = graph.directed() && !ignore_direction;
  const Csr& out = graph.forward(ignore_direction);
  run_ = {out.vertex_count(), out.entry_count(), directed, {}};
  traversal_ = make_streaming_traversal({device, out, directed ? graph.in : out});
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
  assert(!distinct.empty() && distinct.back() < run_.graph_vertices);

  const TraceRange range("BFS: reset");
  const Stopwatch watch;
  stand_in_.reset();
  traversal().reset(distinct);
  device_.synchronize();
  run_ = {run_.graph_vertices, run_.graph_entries, run_.directed, {}, 0, watch.ms()};
  running_ = true;
}

bool Bfs::step(const Plan& plan) { return advance(plan, 1, nullptr); }

BfsCounters Bfs::count(std::span<const VertexId> sources, const Plan& plan, Progress& progress) {
  if (resident(graph_).device().backend() == Backend::kCpu) {
    run(sources, plan, &progress);
    return replay(*graph_, setup_, run_, traversal().levels(), progress);
  }
  BfsCounters counters;
  start(sources);
  while (advance(plan, kUnreached, &counters)) progress.check();
  return counters;
}

bool Bfs::advance(const Plan& plan, Level most_levels, BfsCounters* counters) {
  const TraceRange range(counters == nullptr ? "BFS: levels" : "BFS: count");
  try {
    running_ = running_ && traversal().advance(plan, most_levels, run_, counters);
  } catch (const DeviceFault& fault) {
    if (fault.kind != DeviceFault::Kind::kLaunchFailed || counters != nullptr) throw;
    // A kernel that stopped halfway has spoiled its queues, but not the levels that it had
    // finished.
    const std::size_t level = run_.levels.size();
    if (graph_) stand_in_ = resume_search(*graph_, traversal().levels(), run_);
    running_ = traversal().advance(plan, most_levels, run_, nullptr);
    device_.note(fmt::format("{}. The search went on from level {}.", fault.what(), level));
  }
  return running_;
}

DeviceArray<Level> Bfs::levels() const {
  return graph_ ? levels_by_vertex(*graph_, traversal().levels()) : traversal().levels().clone();
}

DeviceTree Bfs::tree() const {
  const TraceRange range("BFS: parents");
  const Traversal& found = traversal();
  DeviceTree tree =
      found.parents() != nullptr
          ? tree_by_vertex(*graph_, found.levels(), found.parents())
          : DeviceTree{levels(),
                       graph_ ? smallest_parents(*graph_, found.levels(), exploding_levels(run_))
                              : dynamic_cast<StreamingTraversal&>(traversal()).smallest_parents()};
  device_.synchronize();
  return tree;
}

const SearchGraph& resident(const std::shared_ptr<const SearchGraph>& graph) {
  if (graph) return *graph;
  throw DeviceFault(DeviceFault::Kind::kFull, "Profiling needs all edges in device memory");
}

}  // namespace wavecut
