// What is reported of a partition's metrics, whoever has measured them.
#pragma once

#include "app/report/report.hpp"
#include "core/partition/scores/findings.hpp"
#include "core/partition/scores/numbers.hpp"

namespace wavecut {

// Counts stay whole numbers.
Json score_json(double value, int decimals);
Json to_json(const std::vector<Score>& scores);

// `labels` are the parts' own, or empty.
Json part_row(const PartitionMetrics& metrics, const std::vector<std::string>& labels, PartId part);
// Each with its links.
Json part_rows(const PartitionMetrics& metrics, const std::vector<std::string>& labels);

void add_metrics(Report& report, const PartitionMetrics& metrics,
                 const std::vector<Finding>& findings);

}  // namespace wavecut
