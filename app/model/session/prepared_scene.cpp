#include "app/model/session/prepared_scene.hpp"

#include "app/scene/scene_graph.hpp"
#include "core/text.hpp"
#include "engine/fields/field.hpp"

namespace wavecut {
namespace {

void check_hotspot(const std::optional<Hotspot>& hotspot, const Graph& graph) {
  if (hotspot && hotspot->centre >= graph.vertex_count())
    throw Error("the centre of its load is not among the graph's vertices");
}

void check_parts(const Partition& partition, const Graph& graph) {
  const PartId k = partition.part_count;
  expect_each(partition.parts.size(), graph.vertex_count(), "numbers in a list of parts");
  if (std::ranges::max(partition.parts) >= k)
    throw Error("a partition into {} uses part {}", grouped(k), std::ranges::max(partition.parts));
  partition.machine.check_nodes(k);
  if (!partition.labels.empty()) expect_each(partition.labels.size(), k, "labels of parts");
  if (!partition.machine.targets.empty())
    expect_each(partition.machine.targets.size(), std::size_t{k} * graph.constraints, "targets");
}

PartitionEntry restore_entry(const ScenePartition& kept, Engine& engine) {
  const Graph& graph = engine.graph();
  check_parts(kept.outcome.partition, graph);
  check_hotspot(kept.hotspot, graph);
  const PartId k = kept.outcome.partition.part_count;
  if (!kept.colours.empty()) expect_each(kept.colours.size(), k, "colours of parts");
  if (kept.settings) expect_each(k, kept.settings->k, "parts in a partition");
  PartitionEntry entry{
      kept.title,
      restore_partition(engine, kept.outcome,
                        {.imbalance = kept.imbalances, .hotspot = kept.hotspot}, kept.colours),
      kept.settings};
  entry.runs = kept.runs;
  if (kept.strokes.empty()) return entry;
  for (const auto& [to, vertices] : kept.strokes) {
    if (to >= k || (!vertices.empty() && std::ranges::max(vertices) >= graph.vertex_count()))
      throw Error("a stroke of the brush names a part or a vertex that is not there");
    entry.strokes.paint(vertices, to, false);
  }
  for (std::size_t i = 0; i < kept.undone; ++i) entry.strokes.undo();
  entry.original = entry.scored;
  entry.scored = rescore(engine, *entry.original, entry.strokes.moves());
  entry.scored_revision = entry.saved_revision = entry.strokes.revision();
  return entry;
}

PartitionEntry entry_for(const ScenePartition& wanted, Engine& engine,
                         const std::vector<PartitionEntry>& known, const Placed& layout,
                         Progress& progress) {
  if (wanted.settings) {
    check_hotspot(wanted.settings->hotspot, engine.graph());
    if (wanted.settings->start) check_parts(*wanted.settings->start, engine.graph());
  }
  if (!wanted.settings || !wanted.outcome.partition.parts.empty())
    return restore_entry(wanted, engine);
  const PartitionSettings settings = pruned(*wanted.settings);
  const auto same = std::ranges::find_if(
      known, [&](const PartitionEntry& entry) { return entry.settings == settings; });
  return {wanted.title.empty() ? describe(settings) : wanted.title,
          same != known.end() ? same->scored : make_partition(engine, settings, progress, layout),
          settings};
}

void prepare_layout(const Scene& scene, PreparedScene& prepared, Progress& progress, bool lay_out) {
  const Engine& engine = *prepared.engine;
  if (!scene.stored.points.empty()) {
    prepared.layout =
        std::make_shared<LayoutRun>(engine, restore_placement(scene.stored, scene.layout, engine));
  } else if (lay_out) {
    prepared.layout = std::make_shared<LayoutRun>(engine, scene.layout, progress);
  }
  if (!prepared.layout) return;
  // Geometric methods and recorded steps must see the layout that is shown.
  const bool cuts_layout = std::ranges::any_of(scene.partitions, [](const ScenePartition& wanted) {
    return wanted.settings && cuts_positions(*wanted.settings);
  });
  const bool watched = scene.viewport.partition_tab.tool == Tool::kWatch;
  prepared.settled = cuts_layout || watched ? prepared.layout->settle(progress) : nullptr;
}

void prepare_search(const Scene& scene, PreparedScene& prepared, Progress& progress) {
  Engine& engine = *prepared.engine;
  SearchSettings& settings = prepared.search_settings = {{}, scene.setup, scene.plan};
  if (scene.record) {
    prepared.search = std::make_shared<Search>(engine.replay(scene.record, scene.setup));
    settings = prepared.search->settings;
    return;
  }
  for (const std::string& id : scene.sources)
    settings.sources.push_back(find_vertex(engine.graph(), id));
  if (scene.is_record && scene.partitions[0].runs[0]->is_of(engine.graph())) {
    const std::vector<std::uint64_t>& places = scene.partitions[0].runs[0]->sources;
    settings.sources.assign(places.begin(), places.end());
  }
  if (settings.sources.empty()) settings.sources = {engine.default_source()};
  if (prepared.search ? prepared.search->settings != settings : scene.viewport.needs_search())
    prepared.search =
        std::make_shared<Search>(engine.search(settings, progress, prepared.search.get()));
}

PreparedScene prepare_unnamed(Device& device, const Scene& scene, Progress& progress,
                              const PreparedScene& kept, bool lay_out) {
  PreparedScene prepared{.engine = kept.engine, .settled = kept.settled, .search = kept.search};
  if (!prepared.engine)
    prepared.engine = std::make_shared<Engine>(
        device, kept.graph.graph ? kept.graph : read_graph_of(scene, progress), progress);
  Engine& engine = *prepared.engine;
  const Graph& graph = engine.graph();
  fields_of(scene.viewport.appearance, graph);
  if (scene.is_record && !scene.graph.sketch) {
    for (const ScenePartition& recorded : scene.partitions)
      check_run_is_of(*recorded.runs.front(), graph, recorded.outcome.partition.parts);
  }
  prepare_layout(scene, prepared, progress, lay_out);
  prepare_search(scene, prepared, progress);
  for (const ScenePartition& wanted : scene.partitions)
    prepared.partitions.push_back(
        entry_for(wanted, engine, kept.partitions, prepared.settled, progress));
  if (const Hotspot& load = scene.viewport.partition_tab.load; load.centre != kNoVertex)
    check_hotspot(load, graph);
  if (!scene.found.empty()) prepared.found = find_vertex(graph, scene.found);
  device.synchronize();
  return prepared;
}

}  // namespace

PreparedScene prepare_scene(Device& device, const Scene& scene, Progress& progress,
                            const PreparedScene& kept, bool lay_out) try {
  return prepare_unnamed(device, scene, progress, kept, lay_out);
} catch (const Error& failure) {
  if (scene.file.empty()) throw;
  throw Error("{}: {}", scene.file, failure.what());
}

}  // namespace wavecut
