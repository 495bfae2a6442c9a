// What is reported of partitions, by the commands and by the window's exports alike.
#pragma once

#include "app/report/metrics_report.hpp"
#include "engine/partition/repartition.hpp"
#include "engine/partition/scoring.hpp"

namespace wavecut {

// A summary has nothing for each part.
enum class Detail : std::uint8_t { kSummary, kParts };
void add_partition(Report& report, const Graph& graph, const ScoredPartition& scored,
                   Detail detail = Detail::kParts);
void fail_on_findings(Report& report, const ScoredPartition& scored,
                      const std::vector<Fault>& faults);
// What a refiner has changed.
void add_moves(Report& report, const Partition& start, const Partition& result);
void add_comparison(Report& report, const Comparison& comparison);
// Only the points that have been scored.
void add_repartition(Report& report, const Repartition& repartition);
void add_load_steps(Report& report, const Graph& graph, const std::vector<LoadStep>& steps);
void add_sweep(Report& report, const Sweep& sweep, const HaloModel& model);
void add_iteration(Report& report, const PartitionMetrics& metrics, const HaloModel& model);
void add_estimate(Report& report, const Exchange& exchange, const Network& network);

// A row for each part, and a last one, named "all", for the totals.
std::string parts_as_csv(const ScoredPartition& scored);
std::string sweep_as_csv(const Sweep& sweep, const HaloModel& model);
// A header, and a row for each part.
std::vector<Cells> part_table(const Graph& graph, const ScoredPartition& scored);

// With the graph's own coordinates if it has any, and otherwise those of `placement()`. A .vtu also
// gets a mesh's own cells, the weights, the attributes and `fields`.
void write_parts_as_vtk(const std::filesystem::path& path, const Graph& graph,
                        const Partition& partition, std::vector<Attribute> fields,
                        const std::function<Placed()>& placement);

}  // namespace wavecut
