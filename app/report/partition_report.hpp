// What is reported of partitions, by the commands and by the window's exports alike.
#pragma once

#include "app/report/report.hpp"
#include "engine/partition/repartition.hpp"
#include "engine/partition/scoring.hpp"

namespace wavecut {

void add_partition(Report& report, const Graph& graph, const ScoredPartition& scored);
void add_comparison(Report& report, const Comparison& comparison);
// Only the points that have been scored.
void add_repartition(Report& report, const Repartition& repartition);
void add_sweep(Report& report, const Sweep& sweep);
void add_estimate(Report& report, const Exchange& exchange, const Network& network);

// A row for each part, and a last one, named "all", for the totals.
std::string parts_as_csv(const ScoredPartition& scored);
std::string sweep_as_csv(const Sweep& sweep);

// With the graph's own coordinates if it has any, and otherwise those of `geometry()`.
void write_parts_as_vtk(const std::filesystem::path& path, const Graph& graph,
                        const Partition& partition, const std::function<Placed()>& placement);

}  // namespace wavecut
