#include "app/scene/staging.hpp"

#include "app/scene/scene_graph.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

void expect_each(std::size_t count, std::size_t wanted, std::string_view what) {
  if (count != wanted)
    throw Error("it has {} {}, and needs {}", grouped(count), what, grouped(wanted));
}

Placed restore_placement(const Scene& scene, Document& document) {
  const Graph& graph = document.graph();
  const StoredLayout& kept = scene.stored;
  const std::size_t n = graph.vertex_count();
  LayoutSettings settings = scene.layout;
  settings.dimensions = std::max(settings.dimensions, 2);
  const std::size_t axes = settings.dimensions;
  expect_each(kept.points.size(), axes * n, "numbers in \"positions\"");
  std::vector<Vec3> points(n);
  for (std::size_t v = 0; v < n; ++v) {
    const float* at = &kept.points[axes * v];
    points[v] = {at[0], at[1], axes == 3 ? at[2] : 0};
  }
  Device& device = document.device();
  if (kept.spacing.empty()) {
    return std::make_shared<Placement>(
        place(document.on_device(), {device, points}, settings, document.edge_list()));
  }
  expect_each(kept.spacing.size(), n, "numbers in \"room\"");
  const bool cells = settings.method == LayoutMethod::kCoordinates && graph.faces;
  return std::make_shared<Placement>(
      DeviceArray<Vec3>(device, points), DeviceArray<float>(device, kept.spacing),
      document.edge_list(), graph.directed(), settings, kept.half, kept.usual_spacing,
      cells ? place_by_coordinates(graph, document.on_device(), document.edge_list()).faces
            : nullptr,
      kept.origin, kept.scale, kept.edited);
}

void check_hotspot(const std::optional<Hotspot>& hotspot, const Graph& graph) {
  if (hotspot && hotspot->centre >= graph.vertex_count())
    throw Error("the centre of its load is not among the graph's vertices");
}

void check_parts(const Partition& partition, const Graph& graph) {
  const PartId k = partition.part_count;
  expect_each(partition.parts.size(), graph.vertex_count(), "numbers in a list of parts");
  if (std::ranges::max(partition.parts) >= k)
    throw Error("a partition into {} uses part {}", grouped(k), std::ranges::max(partition.parts));
  if (k % partition.machine.nodes != 0)
    throw Error("{} nodes cannot share {}", partition.machine.nodes, counted(k, "part"));
  if (!partition.labels.empty()) expect_each(partition.labels.size(), k, "labels of parts");
  if (!partition.machine.targets.empty())
    expect_each(partition.machine.targets.size(), std::size_t{k} * graph.constraints, "targets");
}

PartitionEntry restore_entry(const ScenePartition& kept, Document& document) {
  const Graph& graph = document.graph();
  check_parts(kept.outcome.partition, graph);
  check_hotspot(kept.hotspot, graph);
  const PartId k = kept.outcome.partition.part_count;
  if (!kept.colours.empty()) expect_each(kept.colours.size(), k, "colours of parts");
  if (kept.settings) expect_each(k, kept.settings->k, "parts in a partition");
  PartitionEntry entry{
      kept.title,
      restore_partition(document, kept.outcome,
                        {.imbalance = kept.imbalances, .hotspot = kept.hotspot}, kept.colours),
      kept.settings};
  if (kept.strokes.empty()) return entry;
  for (const auto& [to, vertices] : kept.strokes) {
    if (to >= k || (!vertices.empty() && std::ranges::max(vertices) >= graph.vertex_count()))
      throw Error("a stroke of the brush names a part or a vertex that is not there");
    entry.strokes.paint(vertices, to, false);
  }
  for (std::size_t i = 0; i < kept.undone; ++i) entry.strokes.undo();
  entry.original = entry.scored;
  entry.scored = rescore(document, *entry.original, entry.strokes.moves());
  entry.scored_revision = entry.saved_revision = entry.strokes.revision();
  return entry;
}

PartitionEntry entry_for(const ScenePartition& wanted, Document& document,
                         const std::vector<PartitionEntry>& known, Progress& progress) {
  if (wanted.settings) {
    check_hotspot(wanted.settings->hotspot, document.graph());
    if (wanted.settings->start) check_parts(*wanted.settings->start, document.graph());
  }
  if (!wanted.settings || !wanted.outcome.partition.parts.empty())
    return restore_entry(wanted, document);
  const PartitionSettings settings = pruned(*wanted.settings);
  const auto same = std::ranges::find_if(
      known, [&](const PartitionEntry& entry) { return entry.settings == settings; });
  return {wanted.title.empty() ? describe(settings) : wanted.title,
          same != known.end() ? same->scored : make_partition(document, settings, progress),
          settings};
}

Staging stage_unnamed(Device& device, const Scene& scene, Progress& progress, const Staging& kept,
                      bool lay_out) {
  Staging staging{
      kept.document
          ? kept.document
          : std::make_shared<Document>(
                device, kept.graph.graph ? kept.graph : read_graph_of(scene, progress), progress),
      nullptr, kept.search};
  Document& document = *staging.document;
  const Graph& graph = document.graph();
  if (!scene.stored.points.empty()) {
    staging.layout = std::make_shared<LayoutRun>(document, restore_placement(scene, document));
  } else if (lay_out) {
    staging.layout = std::make_shared<LayoutRun>(document, scene.layout, progress);
  }
  // Geometric methods and films must see the layout that is shown.
  const bool cuts_layout = std::ranges::any_of(scene.partitions, [](const ScenePartition& wanted) {
    return wanted.settings && cuts_positions(*wanted.settings);
  });
  if (staging.layout && (cuts_layout || scene.inspector.tool == Tool::kWatch))
    document.set_placement(staging.layout->settle(progress));

  SearchSettings search{{}, scene.setup, scene.plan};
  for (const std::string& id : scene.sources) search.sources.push_back(find_vertex(graph, id));
  if (search.sources.empty()) search.sources = {document.default_source()};
  if (!kept.search || kept.search->settings != search)
    staging.search = std::make_shared<Search>(document.search(search, progress, kept.search.get()));

  for (const ScenePartition& wanted : scene.partitions)
    staging.partitions.push_back(entry_for(wanted, document, kept.partitions, progress));
  check_hotspot(scene.inspector.load, graph);
  if (!scene.found.empty()) staging.found = find_vertex(graph, scene.found);
  device.synchronize();
  return staging;
}

}  // namespace

Staging stage_scene(Device& device, const Scene& scene, Progress& progress, const Staging& kept,
                    bool lay_out) try {
  return stage_unnamed(device, scene, progress, kept, lay_out);
} catch (const Error& failure) {
  if (scene.file.empty()) throw;
  throw Error("{}: {}", scene.file, failure.what());
}

StoredLayout stored(const Placement& placement) {
  StoredLayout kept{{},
                    placement.spacing.download(),
                    placement.usual_spacing,
                    placement.half,
                    placement.origin,
                    placement.scale,
                    placement.edited};
  for (const Vec3 p : placement.points.download()) {
    kept.points.insert(kept.points.end(), {p.x, p.y});
    if (placement.solid()) kept.points.push_back(p.z);
  }
  return kept;
}

ScenePartition stored(const PartitionEntry& entry) {
  const ScoredPartition& scored = *(entry.original ? entry.original : entry.scored);
  ScenePartition kept{entry.title,       entry.settings, scored.outcome,
                      scored.imbalances, scored.hotspot, scored.colours};
  // A scene holds the targets themselves, and cannot count on their file.
  if (kept.settings && !kept.settings->targets_file.empty()) kept.settings.reset();
  for (const auto& stroke : entry.strokes.all()) kept.strokes.push_back(*stroke);
  kept.undone = kept.strokes.size() - entry.strokes.applied();
  return kept;
}

}  // namespace wavecut
