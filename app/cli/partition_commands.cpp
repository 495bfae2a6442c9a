// The commands that make, score and compare partitions.
#include <ostream>

#include "app/cli/commands.hpp"
#include "app/cli/stored_scene.hpp"
#include "app/report/partition_report.hpp"
#include "app/report/run_report.hpp"
#include "app/scene/run_file.hpp"
#include "core/interrupt.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/text/tokens.hpp"
#include "core/io/vertex_data/halo_file.hpp"
#include "core/text.hpp"
#include "engine/fields/field.hpp"
#include "engine/partition/partitioning.hpp"

namespace wavecut {
namespace {

std::vector<Attribute> asked_fields(const Options& options, Engine& engine, const Scored& scored) {
  std::vector<Attribute> fields;
  FieldInputs inputs{.engine = engine, .scored = scored};
  for (const std::string& name : options.vtk_fields) {
    // All attributes are written anyway.
    if (find_attribute(engine.graph().attributes, WeightSource{"", name}.name()) != nullptr)
      continue;
    const FieldKind kind = find_vertex_field(name, &engine.graph());
    if (TerminalProgress progress; kind.needs.search && !inputs.search)
      inputs.search =
          std::make_shared<Search>(engine.search(search_settings(options, engine), progress));
    fields.push_back(attribute_of(make_field(kind, inputs), scored.get()));
  }
  return fields;
}

void add_result(Report& report, const Options& options, const Graph& graph,
                const ScoredPartition& scored) {
  add_partition(report, graph, scored, options.summary ? Detail::kSummary : Detail::kParts);
  fail_on_findings(report, scored, options.failing);
}

// Returns what they could not hold.
std::vector<std::string> write_files(const Options& options, Engine& engine, const Scored& scored) {
  const Partition& partition = scored->outcome.partition;
  std::vector<Attribute> fields = asked_fields(options, engine, scored);
  std::vector<std::string> lost;
  if (!options.out.empty())
    lost = write_partition(options.out, partition, engine.graph(), options.out_format);
  if (!options.csv.empty()) save_file(options.csv, parts_as_csv(*scored));
  if (!options.halos.empty())
    write_halos(options.halos, engine.graph(), partition, options.overlap);
  if (options.vtk.empty()) return lost;
  TerminalProgress progress;
  if (const Graph& graph = engine.graph(); graph.faces && extension_of(options.vtk) != ".vtu")
    lost.emplace_back(
        "a .vtk gets the graph as lines; name the file .vtu for the mesh's own cells");
  write_parts_as_vtk(options.vtk, engine.graph(), partition, std::move(fields),
                     [&] { return engine.default_layout(progress); });
  return lost;
}

// With a time limit, Ctrl-C only ends the search. `history` gets each improvement.
Scored make_until_stopped(Engine& engine, const PartitionSettings& settings, Json& history) {
  TerminalProgress progress;
  if (settings.seconds == 0) return make_partition(engine, settings, progress);
  Scored best;
  std::optional<OnInterrupt> stopper;
  try {
    return make_partition(engine, settings, progress, {}, nullptr, [&](const Scored& scored) {
      if (!stopper) stopper.emplace([&] { progress.cancel(); });
      best = scored;
      const PartitionMetrics& metrics = scored->metrics;
      progress.remark(fmt::format("cut {}, volume {}", grouped(metrics.edge_cut()),
                                  grouped(metrics.comm_volume())));
      history.push_back({{"ms", scored->outcome.ms},
                         {"edge_cut", metrics.edge_cut()},
                         {"comm_volume", metrics.comm_volume()}});
    });
  } catch (const Cancelled&) {
    auto stopped = std::make_shared<ScoredPartition>(*best);
    stopped->outcome.ms = progress.elapsed_ms();
    stopped->outcome.warnings.push_back(fmt::format(
        "stopped after {}, with the best partition so far", duration_text(stopped->outcome.ms)));
    return stopped;
  }
}

// Once a league has a run to show, Ctrl-C only drops the rest.
void try_until_stopped(Engine& engine, Sweep& sweep) {
  TerminalProgress progress;
  std::optional<OnInterrupt> stopper;
  std::size_t done = 0;
  try {
    for (; done < sweep.points.size(); ++done) {
      sweep.points[done] = try_point(engine, sweep.over, sweep.points[done], progress);
      if (sweep.over == Swept::kMethod && !stopper) stopper.emplace([&] { progress.cancel(); });
    }
  } catch (const Cancelled&) {
    sweep.points.resize(done);
  }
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
  if (!options.fixed_file.empty()) {
    Notes notes;
    settings.fixed = std::make_shared<std::vector<PartId>>(
        read_fixed_parts(options.fixed_file, engine.graph().ids, options.k, notes));
    for (const std::string& warning : warnings_among(notes, kUsesAll))
      *options.log << "wavecut: " << options.fixed_file << ": " << warning << '\n';
  }
  if (!options.between.empty()) {
    std::vector<PartId> parts(engine.vertex_count(), kNoPart);
    for (const PartId part : {0U, 1U}) {
      if (std::exchange(parts[find_vertex(engine.graph(), options.between[part])], part) != kNoPart)
        throw UsageError("--between needs two different vertices");
    }
    settings.fixed = std::make_shared<std::vector<PartId>>(std::move(parts));
  }
  const bool own_start = options.own_start && !engine.graph().own_partition.empty();
  if (options.own_start && !own_start && !options.k)
    throw UsageError("-k or --start-file is required");
  if (options.start_file.empty() && !own_start) return settings;
  settings.start = std::make_shared<Partition>(
      load_partition(engine, options.start_file, settings, options.k)->outcome.partition);
  settings.k = settings.start->part_count;
  settings.start_title =
      title_of_partition(own_start ? engine.graph().own_partition : options.start_file);
  return settings;
}

Scored partition_for(const Options& options, Engine& engine, const Placed& layout) {
  if (options.own_partition && engine.graph().own_partition.empty())
    throw UsageError("-k or --partition is required");
  TerminalProgress progress;
  return options.partition_file.empty() && !options.own_partition
             ? make_partition(engine, partition_settings(options, engine), progress, layout)
             : load_partition(engine, options.partition_file, options.partition, options.k);
}

Report run_partition(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const PartitionSettings settings = partition_settings(options, *engine);
  Json history;
  const Scored scored = make_until_stopped(*engine, settings, history);
  const double ms = median_ms(options, scored->outcome.ms, [&] {
    TerminalProgress progress;
    engine->problem()->forget_hierarchy();
    return run_partitioner(*engine, settings, progress).outcome.ms;
  });
  const std::vector<std::string> lost = write_files(options, *engine, scored);

  Report report(device, engine->graph(), partition_uses(options));
  report.json.update({{"method", options.partition.method}, {"ms", ms}});
  if (!history.is_null()) report.json["history"] = std::move(history);
  report.line("Method", options.partition.method);
  report.line("Time", duration_text(ms));
  add_result(report, options, engine->graph(), *scored);
  if (settings.start) add_moves(report, *settings.start, scored->outcome.partition);
  report.warn(lost);
  return report;
}

Report run_evaluate(const Options& options, Device& device) {
  const std::optional<Scene> scene = take_graph_from_scene(options);
  const auto engine = open_engine(options, device);
  const bool of_scene = scene && options.partition_file.empty();
  if (of_scene && options.partition != PartitionSettings())
    throw UsageError("a scene's partition has its own parts, targets and imbalance");
  const Scored scored =
      of_scene ? partition_of_scene(*scene, engine)
               : load_partition(*engine, options.partition_file, options.partition, options.k);
  const std::vector<std::string> lost = write_files(options, *engine, scored);
  Report report(device, engine->graph(), partition_uses(options));
  if (options.partition_file.empty()) {
    const std::string& source = scene ? options.graph : engine->graph().own_partition;
    report.json["partition"] = source;
    report.line("Partition",
                source.starts_with(kAttributePrefix) ? title_of_partition(source) : source);
  }
  add_result(report, options, engine->graph(), *scored);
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
  std::optional<VertexId> end;
  if (!options.hotspot_end.empty()) end = find_vertex(engine->graph(), options.hotspot_end);
  TerminalProgress progress;
  Report report(device, engine->graph(), partition_uses(options));
  const Repartition first =
      repartition(*engine, *old, options.partition_file, settings, hotspot, progress);
  add_repartition(report, first);
  if (end)
    add_load_steps(report, engine->graph(),
                   follow_load(*engine, first, *end, options.hotspot_steps, progress));
  return report;
}

Report run_sweep(const Options& options, Device& device) {
  const auto engine = open_engine(options, device);
  const PartitionSettings settings = partition_settings(options, *engine);
  Sweep sweep = options.swept == Swept::kMethod
                    ? plan_league(*engine, settings, options.swept_values, options.seeds)
                    : plan_sweep(settings, options.swept,
                                 to_reals(options.swept_values).value_or(std::vector<double>()),
                                 engine->graph());
  const std::size_t planned = sweep.points.size();
  try_until_stopped(*engine, sweep);
  const HaloModel model = options.viewport.partition_tab.halo_model();
  if (!options.csv.empty()) save_file(options.csv, sweep_as_csv(sweep, model));
  Report report(device, engine->graph(), partition_uses(options));
  if (options.swept != Swept::kParts) {
    const PartId k = sweep.points.front().settings.k;
    report.json["k"] = k;
    report.line("Parts", grouped(k));
  }
  add_sweep(report, sweep, model);
  if (sweep.points.size() < planned)
    report.warn({fmt::format("stopped after {} of {} runs", sweep.points.size(), planned)});
  return report;
}

Report run_simulate(const Options& options, Device& device) {
  if (options.names_run()) {
    const RankRun run = read_run_record(options.graph).run;
    Report report(device, run.ranks.front().device);
    report.json.update(
        {{"ranks", run.rank_count()}, {"vertices", run.vertices}, {"edges", run.edges}});
    report.line("Ranks", grouped(run.rank_count()));
    add_ranks(report, run);
    add_run_model(report, run);
    return report;
  }
  const auto engine = open_engine(options, device);
  const PartitionTabSettings& asked = options.viewport.partition_tab;
  const Scored scored = partition_for(options, *engine);
  Report report(device, engine->graph(), partition_uses(options));
  if (asked.workload == Workload::kSolver) {
    add_iteration(report, scored->metrics, asked.halo_model());
  } else {
    TerminalProgress progress;
    const Search search = engine->search(search_settings(options, *engine), progress);
    report.warn(search_warnings(*engine, search.settings, search.run));
    add_estimate(report, exchange_of(*engine, *scored, search, progress), asked.network);
  }
  report.warn(scored->outcome.warnings);
  return report;
}

}  // namespace wavecut
