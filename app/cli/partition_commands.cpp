// `partition` and `evaluate`, which report the same scores.
#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "core/io/partition_file.hpp"
#include "core/text.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

void add_parts(Report& report, const PartitionMetrics& metrics, bool weighted) {
  Json& rows = report.json["parts"] = Json::array();
  std::vector<Cells> table{{"Part", "Vertices", "Boundary", "Cut edges", "Neighbours"}};
  if (weighted) table.back().emplace_back("Weight");
  for (const PartRecord& part : metrics.parts) {
    const auto weights =
        std::span(metrics.weights).subspan(rows.size() * metrics.constraints, metrics.constraints);
    table.push_back({std::to_string(rows.size()), grouped(part.vertices), grouped(part.boundary),
                     grouped(part.cut_edges), grouped(part.neighbours)});
    if (weighted) table.back().push_back(fmt::format("{}", fmt::join(weights, " / ")));
    rows.push_back({{"part", rows.size()},
                    {"size", part.vertices},
                    {"weights", weights},
                    {"boundary_vertices", part.boundary},
                    {"cut_edges", part.cut_edges},
                    {"cut_weight", part.cut_weight},
                    {"comm_volume", part.volume},
                    {"neighbors", part.neighbours}});
  }
  report.table(std::move(table));
}

void add_scores(Report& report, const Graph& graph, const ScoredPartition& scored) {
  const PartitionMetrics& metrics = scored.metrics;
  const NeighbourCounts neighbours = metrics.neighbours();
  report.json.update(
      {{"k", metrics.parts.size()},
       {"edge_cut", metrics.edge_cut()},
       {"comm_volume", metrics.comm_volume()},
       {"balance", metrics.balance()},
       {"neighbors", {{"max", neighbours.max}, {"min", neighbours.min}, {"mean", neighbours.mean}}},
       {"empty_parts", metrics.empty_parts()}});
  report.remarks("warnings", "Warning", scored.outcome.warnings);
  add_parts(report, metrics, !graph.vertex_weights.empty());
  report.line("Parts", grouped(metrics.parts.size()));
  report.line("Edge cut", grouped(metrics.edge_cut()));
  report.line("Volume", grouped(metrics.comm_volume()));
  report.line("Balance", fmt::format("{:.3f}", metrics.balance()));
  report.line("Neighbours", fmt::format("{} to {}, mean {:.2f}", neighbours.min, neighbours.max,
                                        neighbours.mean));
}

}  // namespace

Report run_partition(const Options& options, Device& device) {
  const auto document = open_document(options, device);
  Progress progress;
  const ScoredPartition scored = document->partition(options.partition, progress);
  std::vector<double> times(options.repeat);
  for (double& ms : times)
    ms = partition_with_metis(document->graph(), options.partition, progress).ms;
  const double ms = times.empty() ? scored.outcome.ms : median(times);
  if (!options.out.empty()) write_partition(options.out, scored.outcome.partition);

  Report report(device, document->graph());
  report.json.update({{"method", name_of(options.partition.method)}, {"ms", ms}});
  report.line("Method", std::string(name_of(options.partition.method)));
  report.line("Time", duration_text(ms));
  add_scores(report, document->graph(), scored);
  return report;
}

Report run_evaluate(const Options& options, Device& device) {
  const auto document = open_document(options, device);
  PartitionOutcome given;
  given.partition = read_partition(options.partition_file, document->graph().vertex_count());
  Report report(device, document->graph());
  add_scores(report, document->graph(), document->score(std::move(given)));
  return report;
}

}  // namespace wavecut
