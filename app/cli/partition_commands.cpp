// The commands that make, score and compare partitions.
#include "app/cli/commands.hpp"
#include "app/report/partition_report.hpp"
#include "core/io/files/save_file.hpp"
#include "core/text.hpp"
#include "engine/partition/partitioning.hpp"

namespace wavecut {
namespace {

// Returns what they could not hold.
std::vector<std::string> write_files(const Options& options, Engine& engine,
                                     const ScoredPartition& scored) {
  const Partition& partition = scored.outcome.partition;
  std::vector<std::string> lost;
  if (!options.out.empty())
    lost = write_partition(options.out, partition, engine.graph().ids, options.out_format);
  if (!options.csv.empty()) save_file(options.csv, parts_as_csv(scored));
  if (options.vtk.empty()) return lost;
  TerminalProgress progress;
  write_parts_as_vtk(options.vtk, engine.graph(), partition,
                     [&] { return engine.default_layout(progress); });
  return lost;
}

// The first run was the warm-up.
double median_ms(const Options& options, double first, const std::function<double()>& run) {
  std::vector<double> times(options.repeat);
  std::ranges::generate(times, run);
  return times.empty() ? first : median(times);
}

}  // namespace

PartitionSettings partition_settings(const Options& options, Engine& engine) {
  PartitionSettings settings = options.partition;
  if (options.start_file.empty()) return settings;
  settings.start = std::make_shared<Partition>(
      load_partition(engine, options.start_file, settings, options.k)->outcome.partition);
  settings.k = settings.start->part_count;
  return settings;
}

Scored partition_for(const Options& options, Engine& engine, const Placed& layout) {
  TerminalProgress progress;
  return options.partition_file.empty()
             ? make_partition(engine, partition_settings(options, engine), progress, layout)
             : load_partition(engine, options.partition_file, options.partition, options.k);
}

Report run_partition(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const PartitionSettings settings = partition_settings(options, *engine);
  TerminalProgress progress;
  const Scored scored = make_partition(*engine, settings, progress);
  const double ms = median_ms(options, scored->outcome.ms, [&] {
    engine->problem()->forget_hierarchy();
    return run_partitioner(*engine, settings, progress).outcome.ms;
  });
  const std::vector<std::string> lost = write_files(options, *engine, *scored);

  Report report(device, engine->graph(), partition_uses(options));
  report.json.update({{"method", options.partition.method}, {"ms", ms}});
  report.line("Method", options.partition.method);
  report.line("Time", duration_text(ms));
  add_partition(report, engine->graph(), *scored);
  report.warn(lost);
  return report;
}

Report run_evaluate(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const Scored scored =
      load_partition(*engine, options.partition_file, options.partition, options.k);
  const std::vector<std::string> lost = write_files(options, *engine, *scored);
  Report report(device, engine->graph(), partition_uses(options));
  add_partition(report, engine->graph(), *scored);
  report.warn(lost);
  const double ms =
      median_ms(options, scored->score_ms, [&] { return rescore(*engine, *scored, {})->score_ms; });
  report.json["score_ms"] = ms;
  report.line("Scored in", duration_text(ms));
  return report;
}

Report run_compare(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const Scored before = load_partition(*engine, options.partition_file);
  const Scored after = load_partition(*engine, options.second_partition_file);
  Report report(device, engine->graph(), partition_uses(options));
  add_comparison(report, compare(*engine, before, after));
  std::vector<std::string> warnings;
  for (const std::string& warning : before->outcome.warnings)
    warnings.push_back("before: " + warning);
  for (const std::string& warning : after->outcome.warnings)
    warnings.push_back("after: " + warning);
  report.warn(warnings);
  return report;
}

Report run_repartition(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const Scored old = load_partition(*engine, options.partition_file, options.partition, options.k);
  PartitionSettings settings = partition_settings(options, *engine);
  settings.k = old->metrics.part_count();
  Hotspot hotspot = options.viewport.partition_tab.load;
  hotspot.centre = find_vertex(engine->graph(), options.hotspot_centre);
  TerminalProgress progress;
  Report report(device, engine->graph(), partition_uses(options));
  add_repartition(report,
                  repartition(*engine, *old, options.partition_file, settings, hotspot, progress));
  return report;
}

Report run_sweep(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  Sweep sweep = plan_sweep(partition_settings(options, *engine), options.swept,
                           options.swept_values, engine->graph());
  TerminalProgress progress;
  for (SweepPoint& point : sweep.points) point = try_point(*engine, point, progress);
  if (!options.csv.empty()) save_file(options.csv, sweep_as_csv(sweep));
  Report report(device, engine->graph(), partition_uses(options));
  if (options.swept != Swept::kParts) {
    const PartId k = sweep.points.front().settings.k;
    report.json["k"] = k;
    report.line("Parts", grouped(k));
  }
  add_sweep(report, sweep);
  return report;
}

Report run_simulate(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  TerminalProgress progress;
  const Search search = engine->search(search_settings(options, *engine), progress);
  const Scored scored = partition_for(options, *engine);
  Report report(device, engine->graph(), partition_uses(options));
  report.warn(search_warnings(*engine, search.settings, search.run));
  add_estimate(report, exchange_of(*engine, *scored, search, progress),
               options.viewport.partition_tab.network);
  report.warn(scored->outcome.warnings);
  return report;
}

}  // namespace wavecut
