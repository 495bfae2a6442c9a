#include "app/cli/commands.hpp"
#include "app/report/search_report.hpp"

namespace wavecut {

Report run_profile(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  TerminalProgress progress;
  const SearchSettings settings = search_settings(options, *engine);
  const Profile profile{std::make_shared<Search>(engine->search(settings, progress)),
                        std::make_shared<CostSurvey>(engine->measure_costs(
                            settings.setup, {&settings.sources, 1}, progress)),
                        std::make_shared<BfsCounters>(engine->count(settings, progress))};
  Report report = profile_report(*engine, profile);
  warn_of_unused(report, options.rule);
  if (!options.csv.empty()) write_levels_as_csv(options.csv, report);
  if (!options.trace.empty()) write_levels_as_trace(options.trace, report);
  return report;
}

}  // namespace wavecut
