#include "engine/partition/scoring.hpp"

#include "core/io/vertex_data/partition_file.hpp"
#include "core/partition/keep_together.hpp"
#include "core/partition/scores/colouring.hpp"
#include "core/text.hpp"
#include "engine/partition/advice.hpp"
#include "engine/partition/partitioning.hpp"
#include "kernels/partition/changes.hpp"
#include "kernels/partition/metrics.hpp"
#include "kernels/partition/nets.hpp"
#include "kernels/partition/traffic.hpp"

namespace wavecut {
namespace {

std::vector<std::vector<float>> palette_likeness() {
  constexpr float kDistinct = 0.42F;  // in RGB
  std::vector<std::vector<float>> likeness(palette::kPartColours);
  for (std::uint32_t i = 0; i < palette::kPartColours; ++i) {
    for (std::uint32_t j = 0; j < palette::kPartColours; ++j) {
      const Colour a = palette::part(i);
      const Colour b = palette::part(j);
      likeness[i].push_back(
          std::max(0.0F, 1 - std::hypot(a.r - b.r, a.g - b.g, a.b - b.b) / kDistinct));
    }
  }
  return likeness;
}

std::vector<std::uint32_t> colours_of_matches(std::span<const PartId> matches,
                                              const ScoredPartition& other) {
  std::vector<std::uint32_t> colours(matches.size());
  std::ranges::transform(matches, colours.begin(), [&](PartId part) {
    return part == kNoPart ? palette::kPartColours : other.colours[part];
  });
  return colours;
}

Matching match(const ScoredPartition& before, const ScoredPartition& after) {
  return match_parts(find_overlaps(*before.on_device, *after.on_device),
                     before.metrics.part_count(), after.metrics.part_count());
}

std::shared_ptr<ScoredPartition> score(Engine& engine, PartitionOutcome outcome,
                                       std::vector<double> imbalances, DeviceArray<PartId> parts,
                                       const std::optional<Hotspot>& hotspot) {
  const auto problem = engine.problem(hotspot);
  const DeviceGraph& graph = problem->on_device();
  auto arrays = std::make_shared<DeviceParts>(std::move(parts));
  graph.device().synchronize();
  const Stopwatch watch;
  PartitionMetrics metrics =
      measure_partition(graph, *arrays, outcome.partition.part_count, outcome.partition.machine);
  if (engine.on_device().has_nets())
    metrics.nets = score_nets(engine.on_device(), arrays->of_vertex);
  std::vector<Finding> findings =
      find_faults(metrics, imbalances, engine.component_count(), engine.terms());
  if (outcome.any_balance)
    std::erase_if(findings,
                  [](const Finding& finding) { return finding.fault == Fault::kOverweight; });
  if (const auto& host = engine.host().graph; host && !host->baffles.empty()) {
    std::vector<VertexId> cells = find_split_baffles(*host, outcome.partition, findings);
    sort_distinct(cells);
    mark_vertices(*arrays, cells, kAtSplitBaffle);
  }
  return std::make_shared<ScoredPartition>(std::move(outcome), std::move(imbalances),
                                           std::move(metrics), std::move(findings), arrays,
                                           watch.ms(), hotspot);
}

std::shared_ptr<ScoredPartition> score_anew(Engine& engine, PartitionOutcome outcome,
                                            const PartitionSettings& settings,
                                            DeviceArray<PartId> parts = {}) {
  if (parts.empty()) parts = {engine.on_device().device(), outcome.partition.parts};
  auto scored = score(engine, std::move(outcome), imbalance_goals(settings, engine.on_device()),
                      std::move(parts), settings.hotspot);
  scored->colours = colour_parts(scored->metrics, palette_likeness());
  return scored;
}

// One that decomposePar has yet to apply, or that is left from before.
bool holds_another_decomposition(const Graph& graph, const Partition& taken) try {
  Notes unused;
  return graph.foam && graph.own_partition != graph.foam->decomposition_file &&
         read_partition(graph.foam->decomposition_file, graph.ids, unused).parts != taken.parts;
} catch (const Error&) {
  return false;  // there is none, or none of this mesh
}

// Empty parts at the end leave no trace in a file but its name.
PartId count_parts(const std::filesystem::path& path, PartitionOutcome& given) {
  const Partition& partition = given.partition;
  const std::uint64_t named = part_count_in_name(path).value_or(0);
  if (named <= partition.part_count || named > 2 * std::uint64_t{partition.part_count} ||
      named > partition.parts.size() || !partition.labels.empty())
    return partition.part_count;
  given.warnings.push_back(fmt::format(
      "took {} parts from the file's name, though its highest is {}; -k or another name overrules "
      "that",
      named, partition.part_count - 1));
  return static_cast<PartId>(named);
}

std::shared_ptr<ScoredPartition> run_and_score(Engine& engine, const PartitionSettings& settings,
                                               Progress& progress, const Placed& layout,
                                               PartitionRecord* record = nullptr,
                                               const OnBetter& on_better = {}) {
  PartitionerResult made = run_partitioner(engine, settings, progress, layout, record, on_better);
  return score_anew(engine, std::move(made.outcome), settings, std::move(made.on_device));
}

// Its time is that of a first run, and the table itself shows which method does better.
Scored make_for_league(Engine& engine, const PartitionSettings& settings, Progress& progress,
                       const Placed& layout) {
  engine.problem(settings.hotspot)->forget_hierarchy();
  auto scored = run_and_score(engine, settings, progress, layout);
  warn_of_misses(engine, *scored, settings);
  return scored;
}

}  // namespace

Scored make_partition(Engine& engine, const PartitionSettings& settings, Progress& progress,
                      const Placed& layout, PartitionRecord* record,
                      const std::function<void(Scored)>& on_better) {
  OnBetter tell;
  if (on_better) {
    tell = [&](PartitionOutcome best) {
      const auto scored = score_anew(engine, std::move(best), settings);
      warn_of_misses(engine, *scored, settings);
      on_better(scored);
    };
  }
  const auto make = [&](const PartitionSettings& asked, PartitionRecord* steps) {
    return run_and_score(engine, asked, progress, layout, steps, tell);
  };
  auto scored = make(settings, record);
  // Keeping baffles whole can leave a piece that hangs on only by one, so it is a second try.
  if (settings.method == methods::kMend &&
      std::ranges::count(scored->findings, Fault::kSplitBaffle, &Finding::fault) > 0) {
    PartitionSettings keeping = settings;
    keeping.keep += fmt::format(",{}", kKeepBaffles);
    if (auto other = make(keeping, nullptr); other->findings.size() < scored->findings.size() &&
                                             other->metrics.pieces() <= scored->metrics.pieces())
      scored = std::move(other);
  }
  warn_of_misses(engine, *scored, settings);
  offer_better_method(engine, *scored, settings,
                      [&](const PartitionSettings& other) { return make(other, nullptr); });

  return scored;
}

Scored load_partition(Engine& engine, const std::filesystem::path& path, PartitionSettings settings,
                      std::optional<PartId> k) {
  const Graph& graph = engine.graph();
  PartitionOutcome given;
  Notes notes;
  if (path.empty() && graph.own_partition.empty())
    throw Error("{} came with no partition; name a part file{}", graph.name,
                graph.foam ? ", or run decomposePar first" : "");
  const std::string source = path.empty() ? graph.own_partition : path.string();
  given.partition = find_partition(source, graph, notes, engine.host().columns);
  given.warnings = warnings_among(notes, kUsesAll);
  if (graph.foam && source == graph.own_partition &&
      holds_another_decomposition(graph, given.partition))
    given.warnings.push_back(
        fmt::format("{} holds another decomposition; name that file to score it",
                    graph.foam->decomposition_file.string()));
  settings.k = k ? *k : count_parts(path, given);
  if (settings.k < given.partition.part_count) {
    throw Error("{}: the file has {}, but -k is {}", source,
                counted(given.partition.part_count, "part"), grouped(settings.k));
  }
  // Parts counted from 1 can make k one more than a partitioner takes.
  if (k || settings.k <= graph.vertex_count())
    given.partition.machine = machine_for(settings, graph);
  given.partition.part_count = settings.k;
  if (!given.partition.labels.empty()) given.partition.labels.resize(settings.k);
  return score_anew(engine, std::move(given), settings);
}

Scored score_parts(Engine& engine, DeviceArray<PartId> parts, const PartitionSettings& settings) {
  Partition partition{settings.k, {}, machine_for(settings, engine.on_device())};
  if (const auto& host = engine.host().graph; host && !host->baffles.empty())
    partition.parts = parts.download();
  return score_anew(engine, {std::move(partition)}, settings, std::move(parts));
}

std::string title_of_partition(const std::string& source) {
  return source.starts_with(kAttributePrefix) ? "By " + source.substr(kAttributePrefix.size())
                                              : std::filesystem::path(source).filename().string();
}

Scored restore_partition(Engine& engine, PartitionOutcome outcome, const PartitionSettings& goals,
                         const std::vector<std::uint32_t>& colours) {
  auto scored = score_anew(engine, std::move(outcome), goals);
  if (!colours.empty()) scored->colours = colours;
  return scored;
}

Scored reweigh(Engine& engine, const ScoredPartition& original, const Hotspot& hotspot) {
  auto scored = score(engine, {original.outcome.partition}, original.imbalances,
                      original.on_device->of_vertex.clone(), hotspot);
  scored->colours = original.colours;
  return scored;
}

Scored rescore(Engine& engine, const ScoredPartition& original, std::span<const Move> moves) {
  PartitionOutcome edited{moved(original.outcome.partition, moves)};
  edited.any_balance = original.outcome.any_balance;
  auto scored = score(engine, std::move(edited), original.imbalances,
                      with_moves(*original.on_device, moves), original.hotspot);
  scored->colours = original.colours;
  return scored;
}

Scored coloured_like(Scored scored, const Scored& model) {
  if (!model || model->metrics.part_count() != scored->metrics.part_count()) return scored;
  auto given = colours_of_matches(match(*model, *scored).of_after, *model);
  for (PartId part = 0; part < given.size(); ++part) {
    if (std::ranges::any_of(scored->metrics.links_from(part),
                            [&](const PartLink& link) { return given[link.to] == given[part]; }))
      given[part] = palette::kPartColours;
  }
  auto recoloured = std::make_shared<ScoredPartition>(*scored);
  recoloured->colours = colour_parts(scored->metrics, palette_likeness(), std::move(given));
  return recoloured;
}

std::vector<std::uint32_t> Comparison::colours_before() const {
  return colour_parts(before->metrics, palette_likeness(),
                      colours_of_matches(matching.of_before, *after));
}

Comparison compare(Engine& engine, Scored before, Scored after, std::optional<Matching> given) {
  Matching matching = given ? std::move(*given) : match(*before, *after);
  auto movers = std::make_shared<Layers>();
  const Migration migration =
      find_migration(engine.on_device(), *before->on_device, *after->on_device, matching, *movers);
  return {std::move(before), std::move(after), std::move(matching), migration, std::move(movers)};
}

SweepPoint try_point(Engine& engine, Swept over, SweepPoint point, Progress& progress,
                     const Placed& layout) {
  const bool compares = over == Swept::kMethod;
  Scored scored;
  try {
    scored = compares ? make_for_league(engine, point.settings, progress, layout)
                      : make_partition(engine, point.settings, progress, layout);
  } catch (const Error& failure) {
    if (!compares || progress.cancelled()) throw;
    point.warnings = {failure.what()};
    return point;
  }
  point.scores = scores_of(scored->metrics);
  point.metrics = std::make_shared<PartitionMetrics>(scored->metrics);
  point.ms = scored->outcome.ms;
  point.warnings = scored->outcome.warnings;
  if (compares) {
    point.outcome = std::make_shared<PartitionOutcome>(scored->outcome);
    point.meets_goals = meets_goals(engine, *scored, point.settings);
  }
  return point;
}

Exchange exchange_of(Engine& engine, const ScoredPartition& scored, const Search& search,
                     Progress& progress) {
  progress.begin("Counting messages");
  const DeviceGraph& graph = engine.on_device();
  const bool by_arcs = graph.directed() && !search.settings.setup.ignore_direction;
  return trace_exchange(*scored.on_device, scored.metrics.part_count(),
                        {by_arcs ? graph.out : graph.edges, resident(search.graph),
                         search.tree->levels, search.run.schedule()},
                        progress);
}

}  // namespace wavecut
