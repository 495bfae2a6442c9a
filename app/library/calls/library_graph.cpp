#include "app/library/calls/library_graph.hpp"

#include "app/library/calls/caller.hpp"
#include "core/text.hpp"
#include "engine/layout/layout_run.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

// Unless the options say otherwise, a graph stays with a GPU that holds its arrays.
Device& take_device(NamedOptions& options, Device* holder) {
  std::size_t backend = 0;
  std::optional<unsigned> card;
  options.take({{backend, {.key = "backend", .choices = {{"auto"}, {"cpu"}, {"cuda"}}}},
                {card, {.key = "device", .limits = kAnyCount}}});
  const auto chosen =
      backend == 0 ? std::nullopt : std::optional(static_cast<Backend>(backend - 1));
  if (holder != nullptr && holder->backend() == Backend::kCuda && chosen != Backend::kCpu && !card)
    return *holder;
  return shared_device(chosen, card);
}

PartId checked_part_count(std::int64_t k, VertexId vertices) {
  if (k < 1 || k > vertices)
    throw Error("k is {}, but must be from 1 to the graph's {}", k,
                counted(vertices, "vertex", "vertices"));
  return static_cast<PartId>(k);
}

// What the parts are judged by.
void take_goals(NamedOptions& options, Settings& declared, PartitionSettings& settings) {
  settings.imbalance = options.take_numbers("imbalance", {kLeastImbalance, 1});
  settings.shares = options.take_numbers("targets", kAnyPositive);
  options.take({take(declared, "nodes")});
}

}  // namespace

LibraryGraph::LibraryGraph(GraphArrays arrays, NamedOptions options, Notes notes,
                           Progress& progress)
    : notes_(std::move(notes)) {
  Device& device = take_device(options, arrays.starts.holder);
  std::optional<bool> directed;
  options.take({{directed, {.key = "directed"}},
                {arrays.constraints, {.key = "constraints", .limits = {1, 1024}}}});
  options.finish();
  if (directed == false) arrays.kind = EdgeKind::kUndirected;
  assumed_arcs_ = !directed && !arrays.by_rows;
  if (&device == arrays.starts.holder && device.backend() == Backend::kCuda &&
      !arrays.vertex_weights && !arrays.positions) {
    engine_ = std::make_unique<Engine>(import_on_device(arrays, notes_));
  } else {
    const auto graph = std::make_shared<Graph>(import_graph(arrays, progress));
    notes_.insert(notes_.end(), graph->notes.begin(), graph->notes.end());
    engine_ = std::make_unique<Engine>(device, HostGraph{graph}, progress);
  }
  ids_ = {0, engine_->vertex_count()};
  device.synchronize();
}

LibraryGraph::LibraryGraph(const std::string& source, NamedOptions options, Progress& progress) {
  Device& device = take_device(options, nullptr);
  reading_ = options.take_reading();
  options.finish();
  engine_ = std::make_unique<Engine>(device, source, reading_, progress);
  ids_ = engine_->graph().ids;
  notes_ = engine_->graph().notes;
  device.synchronize();
}

LibraryGraph::~LibraryGraph() {
  if (!engine_) return;
  const KeepCallersState kept;
  Device& device = engine_->device();
  engine_.reset();
  device.trim();
}

VertexId LibraryGraph::checked_vertex(std::int64_t vertex) const {
  if (vertex < 0 || vertex >= vertex_count())
    throw Error("there is no vertex {}; they run from 0 to {}", vertex, vertex_count() - 1);
  return static_cast<VertexId>(vertex);
}

Warnings LibraryGraph::warnings(Uses uses, const Warnings& own) const {
  Warnings all = warnings_among(notes_, uses);
  all.insert(all.end(), own.begin(), own.end());
  return all;
}

DeviceArray<std::uint32_t> LibraryGraph::checked_values(const ArrayView& values, std::int64_t low,
                                                        std::int64_t high) const {
  check_length(values, vertex_count(), "vertex");
  check_integers(values, low, high);
  return to_32_bits(values);
}

Warned<Scored> LibraryGraph::partition(std::int64_t k, NamedOptions options,
                                       const GivenParts& given, Progress& progress) const {
  PartitionSettings settings{methods::kMultilevel, checked_part_count(k, vertex_count())};
  Settings declared = settings_of(settings);
  take_goals(options, declared, settings);
  options.take(declared);
  options.finish();
  if (given.fixed)
    settings.fixed =
        std::make_shared<std::vector<PartId>>(checked_values(*given.fixed, -1, k - 1).download());
  const Partitioner& method = settings.partitioner();
  if (given.start && !method.refines())
    throw Error("{} starts from no partition; only {} do", method.phrase(),
                subjects_of([](const Partitioner& entry) { return entry.refines(); }));
  if (given.start) {
    settings.start =
        std::make_shared<Partition>(settings.k, checked_values(*given.start, 0, k - 1).download());
  } else if (method.takes("afresh") && !options.take_text("start_method")) {
    throw Error("{} needs a partition to start from", method.phrase());
  }
  Scored scored = make_partition(*engine_, settings, progress);
  Warnings all =
      warnings({.weights = true, .positions = cuts_positions(settings)}, scored->outcome.warnings);
  return {std::move(scored), std::move(all)};
}

Warned<Scored> LibraryGraph::evaluate(const ArrayView& parts, std::optional<std::int64_t> k,
                                      NamedOptions options) const {
  const PartId most = k ? checked_part_count(*k, vertex_count()) : vertex_count();
  DeviceArray<PartId> checked = checked_values(parts, 0, most - 1);
  PartitionSettings settings{methods::kMultilevel,
                             k ? most : static_cast<PartId>(largest_of(parts)) + 1};
  Settings declared = settings_of(settings);
  take_goals(options, declared, settings);
  options.finish();
  if (parts.holder != &engine_->device()) checked = {engine_->device(), checked.download()};
  Scored scored = score_parts(*engine_, std::move(checked), settings);
  Warnings all = warnings({.weights = true});
  if (!k && !first_outside(parts, 1, most))
    all.emplace_back("parts count from 0, and part 0 is empty; if yours count from 1, subtract 1");
  return {std::move(scored), std::move(all)};
}

Warned<Search> LibraryGraph::search(const std::vector<std::int64_t>& sources, NamedOptions options,
                                    Progress& progress) const {
  SearchSettings settings;
  for (const std::int64_t source : sources) settings.sources.push_back(checked_vertex(source));
  Settings setup = settings_of(settings.setup);
  options.take({take(setup, "undirected"), setting_of(settings.setup.parents)});
  options.take(settings_of(settings.plan.rule));
  options.finish();
  Search found = engine_->search_once(settings, progress);
  Warnings all = warnings({}, search_warnings(*engine_, settings, found.run));
  if (assumed_arcs_ && found.run.directed && found.run.reached() < vertex_count())
    all.push_back(fmt::format(
        "took the edges for arcs, which lead to {} of the {} vertices; the graph's option directed "
        "says which they are",
        grouped(found.run.reached()), grouped(vertex_count())));
  return {std::move(found), std::move(all)};
}

Warned<DeviceArray<double>> LibraryGraph::layout(NamedOptions options, std::size_t dimensions,
                                                 Progress& progress) const {
  LayoutSettings settings;
  Settings declared = settings_of(settings);
  take(declared, "dimensions");
  options.take(declared);
  options.finish();
  const Graph& graph = engine_->graph();
  // Asking for dimensions must not cost a graph its own coordinates.
  if (graph.coordinates.empty() || settings.method != LayoutMethod::kAuto)
    settings.dimensions = static_cast<int>(dimensions);
  LayoutRun run(*engine_, settings, progress);
  const Placement& placement = *run.settle(progress);
  const bool solid = dimensions == 0 ? placement.solid() : dimensions == 3;
  std::vector<double> points;
  for (const Position point : points_of(placement, graph)) {
    points.insert(points.end(), {point.x, point.y});
    if (solid) points.push_back(point.z);
  }
  const bool weighs = placement.settings.method == LayoutMethod::kForce;
  Warnings all = warnings({.weights = weighs, .positions = true});
  if (placement.solid() && !solid)
    all.emplace_back("left out z, which the graph's own coordinates have");
  return {{shared_device(Backend::kCpu), points}, std::move(all)};
}

Warned<Permutation> LibraryGraph::order(NamedOptions options, Progress& progress) const {
  // The other orders are a result's own, sorted.
  constexpr std::array kOffered{MatrixOrder::kRcm, MatrixOrder::kDissection, MatrixOrder::kDegree};
  std::vector<Choice> choices(kOffered.size());
  std::ranges::transform(kOffered, choices.begin(), [](MatrixOrder offered) {
    return Choice{std::string(info_of(offered).name)};
  });
  std::size_t by = 0;
  options.take({{by, {.key = "by", .choices = choices}}});
  options.finish();
  return {order_for(engine_->graph(), kOffered[by], {}, progress), warnings({})};
}

}  // namespace wavecut
