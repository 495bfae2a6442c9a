#include "engine/engine.hpp"

#include <future>

#include "core/graph/checksum.hpp"
#include "core/graph/cores.hpp"
#include "engine/layout/layout_run.hpp"
#include "engine/partition/problem.hpp"
#include "kernels/bfs/measure_costs.hpp"
#include "kernels/bfs/steady_run.hpp"
#include "kernels/partition/metrics.hpp"

namespace wavecut {

namespace {

Csr download(const DeviceCsr& rows) {
  return {rows.offsets.download(), rows.targets.download<Unfilled<VertexId>>()};
}

Graph download(const DeviceGraph& graph) {
  Graph copy;
  copy.name = "the graph";
  copy.ids = {0, graph.vertex_count()};
  copy.edges = download(graph.edges);
  copy.out = download(graph.out);
  copy.in = download(graph.in);
  copy.edge_weights = graph.edge_weights.download();
  copy.vertex_weights = graph.vertex_weights.download();
  copy.constraints = graph.constraints;
  return copy;
}

}  // namespace

Engine::Engine(Device& device, const std::string& source, const ReadOptions& options,
               Progress& progress, Upload upload)
    : Engine(device, read_host_graph(source, options, progress), progress, upload) {}

Engine::Engine(Device& device, HostGraph graph, Progress& progress, Upload upload)
    : device_(device), host_(std::move(graph)) {
  progress.begin("Finding components");
  std::future<void> surveyed = std::async(std::launch::async, [this] {
    std::ignore = components();
    std::ignore = degrees();
  });
  if (upload == Upload::kAtOnce && !streams_edges(false)) std::ignore = on_device();
  surveyed.get();
}

Engine::Engine(DeviceGraph graph) : device_(graph.device()) {
  on_device_.get([&] { return std::move(graph); });
}

const Graph& Engine::graph() const {
  return host_.graph ? *host_.graph : downloaded_.get([this] { return download(on_device()); });
}

const DeviceGraph& Engine::on_device() const {
  return on_device_.get([this] { return DeviceGraph(device_, *host_.graph); });
}

const Components& Engine::components() const {
  return components_.get([this] { return find_components(graph().edges); });
}

std::size_t Engine::component_count() const {
  if (host_.graph) return components().sizes.size();
  return component_count_.get([this] {
    DeviceParts whole{DeviceArray<PartId>::filled(device_, on_device().vertex_count(), 0)};
    return measure_partition(on_device(), whole, 1, {}).pieces();
  });
}

const DegreeSummary& Engine::degrees() const {
  return degrees_.get([this] { return summarise_degrees(graph().edges); });
}

const std::string& Engine::checksum() const {
  return checksum_.get([this] { return checksum_of(graph()); });
}

const std::shared_ptr<const DeviceArray<Edge>>& Engine::edge_list() const {
  return edge_list_.get(
      [this] { return std::make_shared<DeviceArray<Edge>>(list_edges(on_device())); });
}

Level Engine::depth() const {
  return depth_.get([this] {
    Bfs search(on_device(), {.ignore_direction = true});
    return static_cast<Level>(search.run(Sources{default_source()}, {}).levels.size());
  });
}

const Communities& Engine::communities(Progress& progress) const {
  return communities_.get([&] { return find_communities(graph().edges, progress); }, progress);
}

const Communities* Engine::distinct_communities(Progress& progress) const {
  constexpr EdgeId kMostEdges = 3000000;  // which take a second or two
  return edge_count() <= kMostEdges && communities(progress).distinct() ? &communities(progress)
                                                                        : nullptr;
}

const std::vector<VertexId>& Engine::cores(Progress& progress) const {
  return cores_.get([&] { return core_numbers(graph().edges, progress); }, progress);
}

Placed Engine::default_layout(Progress& progress) const {
  return default_layout_.get([&] { return LayoutRun(*this, {}, progress).settle(progress); },
                             progress);
}

VertexId Engine::default_source() const { return wavecut::default_source(graph(), components()); }

std::vector<Sources> Engine::sample_searches(std::size_t count) const {
  std::vector<Sources> searches;
  for (const VertexId source : sample_sources(graph(), components(), count))
    searches.push_back({source});
  return searches;
}

bool Engine::streams_edges(bool ignore_direction) const {
  const EdgeId entries = host_.graph ? graph().forward(ignore_direction).entry_count()
                                     : on_device().edges.entry_count();
  return device_.streams_edges || entries > SearchGraph::kMaxEntries;
}

Bfs& Engine::bfs(const BfsSetup& setup) {
  if (!bfs_ || setup != bfs_setup_) {
    bfs_.reset();  // first, so that its memory is free for the next
    if (streams_edges(setup.ignore_direction)) {
      bfs_ = std::make_unique<Bfs>(device_, graph(), setup.ignore_direction);
      device_.note("The edges stay in host memory, and BFS streams them in shards.");
    } else {
      bfs_ = std::make_unique<Bfs>(on_device(), setup);
    }
    bfs_setup_ = setup;
  }
  return *bfs_;
}

void Engine::check_sources(const Sources& sources) const {
  if (sources.empty() || std::ranges::max(sources) >= vertex_count())
    throw Error("a search needs at least one source, and each below {}", vertex_count());
}

Search Engine::search_once(const SearchSettings& settings, Progress& progress) {
  check_sources(settings.sources);
  progress.begin("Searching");
  const std::scoped_lock lock(search_mutex_);
  Bfs& prepared = bfs(settings.setup);
  prepared.run(settings.sources, settings.plan, &progress);
  const Stopwatch watch;
  auto tree = std::make_shared<DeviceTree>(prepared.tree());
  return {settings, prepared.take_record(), prepared.graph(), std::move(tree), watch.ms()};
}

Search Engine::search(const SearchSettings& settings, Progress& progress, const Search* earlier) {
  check_sources(settings.sources);
  progress.begin("Searching");
  const std::scoped_lock lock(search_mutex_);
  Bfs& prepared = bfs(settings.setup);
  Search result{settings, steady_run(prepared, settings.sources, settings.plan, progress),
                prepared.graph(), nullptr};
  if (earlier != nullptr && earlier->graph == result.graph &&
      earlier->settings.same_search(settings)) {
    result.tree = earlier->tree;
    result.parents_ms = earlier->parents_ms;
    return result;
  }
  const std::scoped_lock quiet(device_.timing_mutex());
  const auto find_tree = [&] {
    result.tree.reset();
    const Stopwatch watch;
    result.tree = std::make_shared<DeviceTree>(prepared.tree());
    result.parents_ms = watch.ms();
  };
  find_tree();
  // The first time includes getting memory, which matters unless it is slow anyway.
  constexpr double kSlowMs = 20;
  if (result.parents_ms < kSlowMs) find_tree();
  return result;
}

Search Engine::replay(const std::shared_ptr<const SearchRecord>& record, const BfsSetup& setup) {
  Search result = search_of(*record, graph(), setup, device_);
  result.record = record;
  const std::scoped_lock lock(search_mutex_);
  result.graph = bfs(setup).graph();
  return result;
}

CostSurvey Engine::survey_costs(const BfsSetup& setup, std::span<const Sources> searches,
                                Progress& progress) {
  const std::scoped_lock lock(search_mutex_);
  CostSurvey survey = measure_costs(bfs(setup), searches, progress);
  survey.confirmation = confirm(bfs(setup), searches, survey.map.best, progress);
  return survey;
}

BfsCounters Engine::count(const SearchSettings& settings, Progress& progress) {
  progress.begin("Counting");
  const std::scoped_lock lock(search_mutex_);
  return bfs(settings.setup).count(settings.sources, settings.plan, progress);
}

std::shared_ptr<PartitionProblem> Engine::problem(const std::optional<Hotspot>& hotspot) {
  const std::scoped_lock lock(problem_mutex_);
  if (!hotspot) {
    if (!unloaded_) unloaded_ = std::make_shared<PartitionProblem>(*this);
    return unloaded_;
  }
  if (!loaded_ || *hotspot != hotspot_) {
    loaded_ = std::make_shared<PartitionProblem>(*this, *hotspot);
    hotspot_ = *hotspot;
  }
  return loaded_;
}

}  // namespace wavecut
