#include "app/cli/commands.hpp"
#include "core/io/write_graph.hpp"

namespace wavecut {

Report run_convert(const Options& options, Device& device) {
  const auto engine = open_engine(options, device, Upload::kOnDemand);
  const Graph& graph = engine->graph();
  std::vector<std::string> warnings;
  {
    TerminalProgress progress;
    progress.begin("Writing");
    warnings = write_graph(options.out, graph, options.convert_to);
    if (!options.csv.empty()) write_vertex_table(options.csv, graph);
  }
  if (options.csv.empty() && options.convert_to != formats::kEdgeList &&
      !graph.ids.count_from_one())
    warnings.emplace_back(
        "the vertices were numbered from 1, in order; --vertices FILE lists their ids");
  if (options.csv.empty() &&
      !(graph.labels.empty() && graph.coordinates.empty() && graph.attributes.empty()))
    warnings.emplace_back(
        "the format holds no labels, positions or attributes; --vertices FILE writes them");

  Report report(device, graph, {.weights = true, .positions = !options.csv.empty()});
  const std::string_view format = options.convert_to;
  report.json.update({{"out", options.out}, {"format", format}});
  report.line("Written", fmt::format("{}, as {}", options.out, format));
  report.warn(warnings);
  return report;
}

}  // namespace wavecut
