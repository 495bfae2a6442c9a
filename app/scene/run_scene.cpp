#include "app/scene/run_scene.hpp"

#include <numeric>

#include "core/generators/generate.hpp"
#include "core/graph/positions.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::optional<std::string> why_graph_stays_closed(const RunRecord& record) {
  const GraphSource& graph = record.graph;
  if (record.parts.empty())
    return fmt::format("the record does not hold the parts of the graph's {}",
                       counted(record.run.vertices, "vertex", "vertices"));
  if (std::error_code absent; !graph.sketch && !graph.name.starts_with(kGeneratorPrefix) &&
                              !std::filesystem::exists(graph.name, absent))
    return fmt::format("its graph, {}, is missing", graph.name);
  return size_problem(record.run.vertices, record.run.edges);
}

Sketch graph_of_ranks(const RankRun& run) {
  Sketch sketch{.vertices = {}, .name = counted(run.rank_count(), "rank")};
  for (PartId rank = 0; rank < run.rank_count(); ++rank)
    sketch.vertices.push_back({rank, "", on_circle(rank, run.rank_count())});
  for (const Message& message : run.messages) sketch.edges.push_back({message.from, message.to});
  sketch.set_directed(false);
  return sketch;
}

}  // namespace

ScenePartition partition_of_run(RunRecord record, const std::filesystem::path& file,
                                bool of_ranks) {
  const PartId k = record.run.rank_count();
  if (of_ranks) {
    record.parts.resize(k);
    std::iota(record.parts.begin(), record.parts.end(), 0);
  }
  return {.title = fmt::format("{}, {}", file.stem().string(), counted(k, "rank")),
          .outcome = {{k, std::move(record.parts)}},
          .runs = {std::make_shared<RankRun>(std::move(record.run))}};
}

Scene scene_of_run(RunRecord record, const std::filesystem::path& file) {
  Scene scene{.file = file, .graph = record.graph, .playback = {.play = true}, .is_record = true};
  scene.viewport.tab = Tab::kPartition;
  scene.viewport.partition_tab.show_measured(record.run.workload);
  scene.setup.ignore_direction = record.run.undirected;
  scene.plan.rule = record.run.rule;
  const auto why = why_graph_stays_closed(record);
  if (why) {
    const PartId k = record.run.rank_count();
    scene.graph = {.sketch = std::make_shared<Sketch>(graph_of_ranks(record.run))};
    // Where most ranks talk to most others, no layout tells more than the circle.
    if (4 * scene.graph.sketch->edges.size() < std::size_t{k} * (k - 1))
      scene.layout.method = LayoutMethod::kStress;
  }
  scene.partitions = {partition_of_run(std::move(record), file, why.has_value())};
  if (why) scene.partitions[0].outcome.warnings = {"only the ranks are drawn: " + *why};
  return scene;
}

}  // namespace wavecut
