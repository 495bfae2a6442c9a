#include "app/cli/commands.hpp"
#include "app/report/search_report.hpp"

namespace wavecut {

Report run_profile(const Options& options, Device& device) {
  const auto document = open_document(options, device);
  TerminalProgress progress;
  Profiler profiler;
  profiler.follow(
      std::make_shared<Search>(document->search(search_settings(options, *document), progress)));
  while (const Worker::Job job = profiler.next_job(document)) job(progress)();

  Report report = profile_report(*document, profiler.profile());
  warn_of_unused(report, options.rule);
  if (!options.csv.empty()) write_levels_as_csv(options.csv, report);
  if (!options.trace.empty()) write_levels_as_trace(options.trace, report);
  return report;
}

}  // namespace wavecut
