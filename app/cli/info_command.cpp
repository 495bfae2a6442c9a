#include "app/cli/commands.hpp"
#include "core/graph/value_column.hpp"
#include "core/text.hpp"

namespace wavecut {

Report run_info(const Options& options, Device& device) {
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
  report.line("Directed",
              graph.directed() ? "yes, " + counted(graph.out.entry_count(), "arc") : "no");
  report.line("Components", fmt::format("{}, the largest of {}", grouped(sizes.size()),
                                        counted(sizes.front(), "vertex", "vertices")));
  report.line("Isolated vertices", grouped(degrees.isolated));
  report.line("Degree", fmt::format("{} to {}, mean {:.2f}", grouped(degrees.min),
                                    grouped(degrees.max), degrees.mean));
  report.line("Weights", describe_weights(graph));
  report.line("Coordinates", graph.coordinates.empty() ? "no" : "yes");
  if (!graph.labels.empty()) report.line("Labels", "yes");
  for (const Attribute& attribute : graph.attributes) {
    const bool groups = serves_as_partition(attribute);
    report.json["attributes"].push_back(
        {{"name", attribute.name}, {"values", attribute.values.size()}, {"partition", groups}});
    report.line(groups ? "Partition" : "Attribute",
                fmt::format("{}{}, with {}", groups ? kAttributePrefix : "", attribute.name,
                            counted(attribute.values.size(), groups ? "part" : "value")));
  }
  return report;
}

}  // namespace wavecut
