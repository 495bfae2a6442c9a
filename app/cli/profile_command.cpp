#include "app/cli/commands.hpp"
#include "app/report/search_report.hpp"
#include "core/io/save_file.hpp"

namespace wavecut {

Report run_profile(const Options& options, Device& device) {
  const auto document = open_document(options, device);
  TerminalProgress progress;
  Profiler profiler;
  profiler.follow(
      std::make_shared<Search>(document->search(search_settings(options, *document), progress)));
  while (const Worker::Job job = profiler.next_job(document)) job(progress)();

  Report report = profile_report(device, document->graph(), profiler.profile());
  if (!options.csv.empty()) save_file(options.csv, levels_as_csv(report));
  if (!options.trace.empty()) save_file(options.trace, levels_as_trace(report));
  warn_of_unused(report, options.rule);
  return report;
}

}  // namespace wavecut
