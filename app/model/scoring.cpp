#include "app/model/scoring.hpp"

#include "app/model/partition_advice.hpp"
#include "app/model/partitioning.hpp"
#include "core/io/vertex_data/partition_file.hpp"
#include "core/partition/scores/colouring.hpp"
#include "core/text.hpp"
#include "kernels/partition/changes.hpp"
#include "kernels/partition/metrics.hpp"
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

std::shared_ptr<ScoredPartition> score(Document& document, PartitionOutcome outcome,
                                       std::vector<double> imbalances, DeviceArray<PartId> parts,
                                       const std::optional<Hotspot>& hotspot) {
  const auto weighed = document.weighed(hotspot);
  const DeviceGraph& graph = weighed->on_device();
  auto arrays = std::make_shared<DeviceParts>(std::move(parts));
  graph.device().synchronize();
  const Stopwatch watch;
  PartitionMetrics metrics =
      measure_partition(graph, *arrays, outcome.partition.part_count, outcome.partition.machine);
  std::vector<Finding> findings =
      find_faults(metrics, imbalances, document.components().sizes.size());
  return std::make_shared<ScoredPartition>(std::move(outcome), std::move(imbalances),
                                           std::move(metrics), std::move(findings), arrays,
                                           watch.ms(), hotspot);
}

std::shared_ptr<ScoredPartition> score_anew(Document& document, PartitionOutcome outcome,
                                            const PartitionSettings& settings,
                                            DeviceArray<PartId> parts = {}) {
  if (parts.empty()) parts = {document.on_device().device(), outcome.partition.parts};
  auto scored = score(document, std::move(outcome), imbalance_goals(settings, document.graph()),
                      std::move(parts), settings.hotspot);
  scored->colours = colour_parts(scored->metrics, palette_likeness());
  return scored;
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

}  // namespace

Scored make_partition(Document& document, const PartitionSettings& settings, Progress& progress,
                      PartitionRecord* film) {
  const auto make = [&](const PartitionSettings& asked, PartitionRecord* told) {
    PartitionerResult made = run_partitioner(document, asked, progress, told);
    return score_anew(document, std::move(made.outcome), asked, std::move(made.on_device));
  };
  const auto scored = make(settings, film);
  warn_of_misses(*scored, document.graph(), settings);
  offer_better_method(document, *scored, settings,
                      [&](const PartitionSettings& other) { return make(other, nullptr); });
  return scored;
}

Scored load_partition(Document& document, const std::filesystem::path& path,
                      PartitionSettings settings, std::optional<PartId> k) {
  const Graph& graph = document.graph();
  PartitionOutcome given;
  Notes notes;
  given.partition = find_partition(path.string(), graph, notes, document.held().columns);
  given.warnings = warnings_among(notes, kUsesAll);
  settings.k = k ? *k : count_parts(path, given);
  if (settings.k < given.partition.part_count) {
    throw Error("{}: the file has {}, but -k is {}", path.string(),
                counted(given.partition.part_count, "part"), grouped(settings.k));
  }
  // Parts counted from 1 can make k one more than a partitioner takes.
  if (k || settings.k <= graph.vertex_count())
    given.partition.machine = machine_for(settings, graph);
  given.partition.part_count = settings.k;
  if (!given.partition.labels.empty()) given.partition.labels.resize(settings.k);
  return score_anew(document, std::move(given), settings);
}

Scored restore_partition(Document& document, PartitionOutcome outcome,
                         const PartitionSettings& goals,
                         const std::vector<std::uint32_t>& colours) {
  auto scored = score_anew(document, std::move(outcome), goals);
  if (!colours.empty()) scored->colours = colours;
  return scored;
}

Scored reweigh(Document& document, const ScoredPartition& original, const Hotspot& hotspot) {
  auto scored = score(document, {original.outcome.partition}, original.imbalances,
                      original.on_device->of_vertex.clone(), hotspot);
  scored->colours = original.colours;
  return scored;
}

Scored rescore(Document& document, const ScoredPartition& original, std::span<const Move> moves) {
  PartitionOutcome edited{moved(original.outcome.partition, moves)};
  auto scored = score(document, std::move(edited), original.imbalances,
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

Comparison compare(Document& document, Scored before, Scored after) {
  Matching matching = match(*before, *after);
  auto movers = std::make_shared<Layers>();
  const Migration migration = find_migration(document.on_device(), *before->on_device,
                                             *after->on_device, matching, *movers);
  return {std::move(before), std::move(after), std::move(matching), migration, std::move(movers)};
}

SweepPoint try_point(Document& document, SweepPoint point, Progress& progress) {
  const Scored scored = make_partition(document, point.settings, progress);
  point.scores = scores_of(scored->metrics);
  point.ms = scored->outcome.ms;
  point.warnings = scored->outcome.warnings;
  return point;
}

Exchange exchange_of(Document& document, const ScoredPartition& scored, const Search& search,
                     Progress& progress) {
  progress.begin("Counting messages");
  const DeviceGraph& graph = document.on_device();
  const bool by_arcs = graph.directed() && !search.settings.setup.ignore_direction;
  return trace_exchange(*scored.on_device, scored.metrics.part_count(),
                        {by_arcs ? graph.out : graph.edges, resident(search.graph),
                         search.tree->levels, search.run.schedule()},
                        progress);
}

}  // namespace wavecut
