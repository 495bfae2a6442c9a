#include "app/report/metrics_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

#include "core/text.hpp"

namespace wavecut {
namespace {

void add_findings(Report& report, const std::vector<Finding>& findings) {
  constexpr std::size_t kMostInText = 10;
  std::vector<std::string> texts;
  for (const Finding& finding : findings | std::views::take(kMostInText))
    texts.push_back(finding.text);
  if (findings.size() > kMostInText)
    texts.push_back(
        fmt::format("{} more; --json lists all.", grouped(findings.size() - kMostInText)));
  report.remarks("findings", "Finding", texts);
  Json& rows = report.json["findings"] = Json::array();
  for (const Finding& finding : findings) {
    rows.push_back(
        {{"kind", name_of(finding.fault)}, {"part", finding.part}, {"text", finding.text}});
  }
}

}  // namespace

Json score_json(double value, int decimals) {
  return decimals == 0 ? Json(std::llround(value)) : Json(value);
}

Json to_json(const std::vector<Score>& scores) {
  Json json = Json::object();
  for (const Score& score : scores) json[score.key] = score_json(score.value, score.decimals);
  return json;
}

Json part_row(const PartitionMetrics& metrics, const std::vector<std::string>& labels,
              PartId part) {
  Json row{{"part", part}};
  if (!labels.empty()) row["label"] = labels[part];
  if (metrics.nodes() > 1) row["node"] = metrics.node_of(part);
  for (const PartNumber& column : part_numbers())
    row[column.key] = score_json(column.of(metrics, part), column.decimals);
  row["weights"] = metrics.weights(part);
  return row;
}

Json part_rows(const PartitionMetrics& metrics, const std::vector<std::string>& labels) {
  Json rows = Json::array();
  for (PartId part = 0; part < metrics.part_count(); ++part) {
    Json& links = rows.emplace_back(part_row(metrics, labels, part))["links"] = Json::array();
    for (const PartLink& link : metrics.links_from(part))
      links.push_back({{"part", link.to}, {"cut_weight", link.cut_weight}});
  }
  return rows;
}

void add_metrics(Report& report, const PartitionMetrics& metrics,
                 const std::vector<Finding>& findings) {
  const NeighbourCounts neighbours = metrics.neighbours();
  const std::vector<Score> scores = scores_of(metrics);
  report.json["k"] = metrics.part_count();
  report.json.update(to_json(scores));
  report.json.update(
      {{"neighbors", {{"max", neighbours.max}, {"min", neighbours.min}, {"mean", neighbours.mean}}},
       {"pieces", metrics.pieces()},
       {"nodes", metrics.nodes()}});
  add_findings(report, findings);
  report.line("Parts", grouped(metrics.part_count()));
  for (const Score& score : scores) {
    if (score.key == "max_neighbors") {
      report.line("Neighbours", fmt::format("{} to {}, mean {:.2f}", neighbours.min, neighbours.max,
                                            neighbours.mean));
    } else {
      report.line(score.title, number_text(score.value, score.decimals));
    }
  }
}

}  // namespace wavecut
