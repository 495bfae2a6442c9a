#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/cli/stored_scene.hpp"
#include "core/graph/nets.hpp"
#include "core/graph/value_column.hpp"
#include "core/text.hpp"

namespace wavecut {

namespace {

void add_mesh(Report& report, const Graph& graph) {
  report.json.update({{"periodic_links", graph.periodic.size()},
                      {"baffles", graph.baffles.size()},
                      {"sets", Json::array()}});
  if (graph.of_cells) report.json["inner_faces"] = link_count(graph);
  if (!graph.periodic.empty()) report.line("Periodic links", grouped(graph.periodic.size()));
  if (!graph.baffles.empty()) report.line("Baffle faces", grouped(graph.baffles.size()));
  std::map<std::string, std::vector<std::string>> by_kind;
  for (const VertexSet& set : graph.sets) {
    report.json["sets"].push_back(
        {{"name", set.name}, {"kind", set.kind}, {"vertices", set.vertices.size()}});
    by_kind[set.kind].push_back(set.name);
  }
  for (const auto& [kind, names] : by_kind)
    report.line("Each " + kind, fmt::to_string(fmt::join(names, ", ")));
  if (!graph.foam || graph.foam->time.empty()) return;
  report.json.update({{"time", graph.foam->time},
                      {"region", graph.foam->region},
                      {"times", graph.foam->times},
                      {"regions", graph.foam->regions}});
  report.line("Time", graph.foam->time);
}

void add_scene(Report& report, const Scene& scene) {
  report.json["scene"] = {{"title", scene.title}, {"partitions", Json::array()}};
  for (const ScenePartition& partition : scene.partitions) {
    const std::string title = partition.title.empty() && partition.settings
                                  ? describe(*partition.settings)
                                  : partition.title;
    report.json["scene"]["partitions"].push_back(title);
    report.line("In the scene", title);
  }
}

}  // namespace

Report run_info(const Options& options, Device& device) {
  const std::optional<Scene> scene = take_graph_from_scene(options);
  const auto engine = open_engine(options, device, Upload::kOnDemand);
  const Graph& graph = engine->graph();
  const std::vector<VertexId>& sizes = engine->components().sizes;
  const DegreeSummary& degrees = engine->degrees();

  Report report(device, graph, kUsesAll);
  report.json.update(
      {{"arcs", graph.forward().entry_count()},
       {"components", sizes.size()},
       {"largest_component", sizes.front()},
       {"isolated_vertices", degrees.isolated},
       {"degree", {{"min", degrees.min}, {"max", degrees.max}, {"mean", degrees.mean}}},
       {"has_coordinates", !graph.coordinates.empty()},
       {"has_edge_weights", !graph.edge_weights.empty()},
       {"has_vertex_weights", !graph.vertex_weights.empty()},
       {"constraints", graph.constraints},
       {"has_labels", !graph.labels.empty()},
       {"attributes", Json::array()}});
  if (graph.nets) {
    report.json.update({{"nets", graph.nets->count()}, {"pins", graph.nets->pins.entry_count()}});
    report.line("Nets", fmt::format("{}, with {}", grouped(graph.nets->count()),
                                    counted(graph.nets->pins.entry_count(), "pin")));
  }
  if (!graph.from_mesh)
    report.line("Directed",
                graph.directed() ? "yes, " + counted(graph.out.entry_count(), "arc") : "no");
  report.line("Components",
              fmt::format("{}, the largest of {}", grouped(sizes.size()),
                          report.terms(counted(sizes.front(), "vertex", "vertices"))));
  report.line("Isolated vertices", grouped(degrees.isolated));
  report.line("Degree", fmt::format("{} to {}, mean {:.2f}", grouped(degrees.min),
                                    grouped(degrees.max), degrees.mean));
  report.line("Weights", describe_weights(graph));
  report.line("Coordinates", graph.coordinates.empty() ? "no" : "yes");
  if (!graph.labels.empty()) report.line("Labels", "yes");
  for (const Attribute& attribute : graph.attributes) {
    const std::size_t values = attribute.values.size() + attribute.numbers.size();
    const bool groups = serves_as_partition(attribute);
    report.json["attributes"].push_back(
        {{"name", attribute.name}, {"values", values}, {"partition", groups}});
    report.line(groups ? "Partition" : "Attribute",
                fmt::format("{}{}, with {}", groups ? kAttributePrefix : "", attribute.name,
                            counted(values, groups ? "part" : "value")));
  }
  if (graph.from_mesh) add_mesh(report, graph);
  if (scene) add_scene(report, *scene);
  return report;
}

}  // namespace wavecut
