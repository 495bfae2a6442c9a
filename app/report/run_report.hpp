// A run on many ranks, as a report and as a trace.
#pragma once

#include <filesystem>

#include "app/report/report.hpp"
#include "core/partition/runs/run_model.hpp"

namespace wavecut {

// Each rank's totals, and the run's warnings.
void add_ranks(Report& report, const RankRun& run);
void add_run_model(Report& report, const RankRun& run);

// "push", "pull on CPU, 1 thread" or "product": only what tells it from the run's other rates.
std::string title_of(const WorkRate& rate, const RankRun& run);

// In the Trace Event format, with a lane for each rank.
void write_run_as_trace(const std::filesystem::path& path, const RankRun& run);

}  // namespace wavecut
