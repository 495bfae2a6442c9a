#include "app/model/document.hpp"

#include <future>
#include <set>

#include "app/model/layout_job.hpp"
#include "core/graph/checksum.hpp"
#include "core/text.hpp"
#include "kernels/bfs/measure_costs.hpp"

namespace wavecut {

Moment Search::moment(Level level, Direction direction, float growth) const {
  return {.level = level,
          .direction = direction,
          .growth = growth,
          .frontier = run.levels[level].frontier,
          .next_frontier = level + 1 < run.levels.size() ? run.levels[level + 1].frontier : 0};
}

HostGraph read_host_graph(const std::string& source, const ReadOptions& options,
                          Progress& progress) {
  return {std::make_shared<Graph>(read_graph(source, options, progress)), source,
          options.columns_of_part_files()};
}

Document::Document(Device& device, const std::string& source, const ReadOptions& options,
                   Progress& progress, Upload upload)
    : Document(device, read_host_graph(source, options, progress), progress, upload) {}

Document::Document(Device& device, HostGraph graph, Progress& progress, Upload upload)
    : device_(device), held_(std::move(graph)) {
  progress.begin("Finding components");
  std::future<void> surveyed = std::async(std::launch::async, [this] {
    components_ = find_components(graph_.edges);
    degrees_ = summarise_degrees(graph_.edges);
  });
  if (upload == Upload::kAtOnce && !device.streams_edges &&
      graph_.forward().entry_count() <= SearchGraph::kMaxEntries)
    on_device();
  surveyed.get();
}

const std::string& Document::checksum() const {
  std::call_once(summed_, [this] { checksum_ = checksum_of(graph_); });
  return checksum_;
}

VertexId Document::default_source() const { return wavecut::default_source(graph_, components_); }

std::vector<Sources> Document::sample_searches(std::size_t count) const {
  std::vector<Sources> searches;
  for (const VertexId source : sample_sources(graph_, components_, count))
    searches.push_back({source});
  return searches;
}

void Document::protect_from(const std::filesystem::path& path) const {
  std::error_code absent;
  // An OpenFOAM mesh is read from several files.
  const bool in_mesh = graph_.from_mesh &&
                       std::filesystem::absolute(path).parent_path().filename() == "polyMesh" &&
                       std::filesystem::exists(path, absent);
  if (in_mesh || std::filesystem::equivalent(held_.file, path, absent)) {
    throw Error("{}: this is the graph's own file; choose another name", path.string());
  }
}

const DeviceGraph& Document::on_device() {
  const std::scoped_lock lock(upload_mutex_);
  if (!on_device_) on_device_ = std::make_unique<DeviceGraph>(device_, graph_);
  return *on_device_;
}

Bfs& Document::bfs(const BfsSetup& setup) {
  if (!bfs_ || setup != bfs_setup_) {
    bfs_.reset();  // first, so that its memory is free for the next
    if (device_.streams_edges ||
        graph_.forward(setup.ignore_direction).entry_count() > SearchGraph::kMaxEntries) {
      bfs_ = std::make_unique<Bfs>(device_, graph_, setup.ignore_direction);
      device_.note("The edges stay in host memory, and BFS streams them in shards.");
    } else {
      bfs_ = std::make_unique<Bfs>(on_device(), setup);
    }
    bfs_setup_ = setup;
  }
  return *bfs_;
}

Search Document::search(const SearchSettings& settings, Progress& progress, const Search* earlier) {
  progress.begin("Searching");
  Bfs& engine = bfs(settings.setup);
  Search result{settings, steady_run(engine, settings.sources, settings.plan, progress),
                engine.graph(), nullptr};
  if (earlier != nullptr && earlier->graph == result.graph &&
      earlier->settings.same_search(settings)) {
    result.tree = earlier->tree;
    result.parents_ms = earlier->parents_ms;
    return result;
  }
  const std::scoped_lock quiet(device_.timing_mutex());
  const Stopwatch watch;
  result.tree = std::make_shared<DeviceTree>(engine.tree());
  result.parents_ms = watch.ms();
  return result;
}

std::vector<std::string> Document::search_warnings(const SearchSettings& settings,
                                                   const BfsRun& run) const {
  if (!graph_.direction_assumed || !run.directed) return {};
  std::set<VertexId> touched;
  for (const VertexId source : settings.sources) touched.insert(components_.of_vertex[source]);
  VertexId connected = 0;
  for (const VertexId component : touched) connected += components_.sizes[component];
  if (run.reached() == connected) return {};
  return {
      fmt::format("took the file's edges for arcs, which lead to {} of the {} connected vertices; "
                  "--undirected follows them both ways",
                  grouped(run.reached()), grouped(connected))};
}

void Document::validate(const SearchSettings& settings, const DeviceTree& tree) const {
  const Csr& followed = graph_.forward(settings.setup.ignore_direction);
  if (const auto fault = find_bfs_fault(followed, graph_.ids, settings.sources, download(tree))) {
    throw Error("the search failed validation: {}", *fault);
  }
}

std::shared_ptr<const DeviceArray<Edge>> Document::edge_list() {
  const std::scoped_lock lock(edges_mutex_);
  if (!edge_list_) edge_list_ = std::make_shared<DeviceArray<Edge>>(list_edges(on_device()));
  return edge_list_;
}

Placed Document::placement(Progress& progress) {
  std::unique_lock lock(placement_mutex_);
  if (placement_) return placement_;
  lock.unlock();  // the window must be able to set one meanwhile
  const Placed made = LayoutRun(*this, {}, progress).settle(progress);
  lock.lock();
  if (!placement_) placement_ = made;
  return placement_;
}

void Document::set_placement(Placed placement) {
  const std::scoped_lock lock(placement_mutex_);
  placement_ = std::move(placement);
}

std::shared_ptr<const Geometry> Document::draw(Progress& progress) {
  return std::make_shared<Geometry>(seen_from(*placement(progress), {}, false));
}

std::shared_ptr<PartitionProblem> Document::weighed(const std::optional<Hotspot>& hotspot) {
  const std::scoped_lock lock(weighing_mutex_);
  if (!hotspot) {
    if (!unloaded_) unloaded_ = std::make_shared<PartitionProblem>(graph_, on_device());
    return unloaded_;
  }
  if (!loaded_ || *hotspot != hotspot_) {
    loaded_ = std::make_shared<PartitionProblem>(under_load(graph_, *hotspot), device_);
    hotspot_ = *hotspot;
  }
  return loaded_;
}

}  // namespace wavecut
