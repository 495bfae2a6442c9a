#include "app/metis/program/call.hpp"

#include <cmath>

#include "engine/partition/scoring.hpp"

namespace wavecut::metis {
namespace {

bool switch_of(const Call& call, moptions_et which, const char* name) {
  const idx_t value = call.option(which, 0);
  if (value != 0 && value != 1) throw BadInput("{} is {}, and must be 0 or 1", name, value);
  return value == 1;
}

std::vector<double> imbalances_of(const Call& call, std::uint32_t constraints) {
  const idx_t usual = call.recursive ? (constraints == 1 ? 1 : 10) : 30;
  std::vector<double> imbalances(constraints, call.option(METIS_OPTION_UFACTOR, usual) / 1e3);
  for (std::uint32_t c = 0; c < constraints; ++c) {
    double& imbalance = imbalances[c];
    if (call.tolerances != nullptr) imbalance = call.tolerances[c] - 1.0;
    if (std::isnan(imbalance) || imbalance < 0 || (imbalance == 0 && call.tolerances == nullptr))
      throw BadInput(
          "the tolerance is {:g}; ubvec must be at least 1, and METIS_OPTION_UFACTOR too",
          1 + imbalance);
  }
  return imbalances;
}

std::vector<double> targets_of(const Call& call, std::uint32_t constraints) {
  if (call.targets == nullptr) return {};
  std::vector<double> targets(call.targets, call.targets + std::size_t{constraints} * call.parts);
  if (!std::ranges::all_of(targets, [](double target) { return target > 0; }))
    throw BadInput("all of tpwgts must be positive");
  for (std::uint32_t c = 0; c < constraints; ++c) {
    double sum = 0;
    for (std::size_t i = c; i < targets.size(); i += constraints) sum += targets[i];
    if (std::abs(sum - 1) > 0.01)
      throw BadInput("tpwgts sums to {:g} for weight {}, and must sum to 1", sum, c);
    for (std::size_t i = c; i < targets.size(); i += constraints) targets[i] /= sum;
  }
  if (std::ranges::count(targets, targets[0]) == std::ssize(targets)) targets.clear();
  return targets;
}

void warn_of_missed_balance(const PartitionMetrics& metrics,
                            const std::vector<double>& imbalances) {
  for (std::uint32_t c = 0; c < imbalances.size(); ++c) {
    for (PartId part = 0; part < metrics.part_count(); ++part) {
      if (static_cast<double>(metrics.weights(part)[c]) <=
          std::ceil(metrics.target(part, c) * (1 + imbalances[c])))
        continue;
      fmt::print(stderr,
                 "wavecut: warning: weight {} has the balance {:.4f}, where {:g} was asked for\n",
                 c, metrics.balance(c), 1 + imbalances[c]);
      break;
    }
  }
}

// The other options only steer METIS's own heuristics.
PartitionSettings settings_of(const Call& call, std::uint32_t constraints) {
  if (call.parts < 1) throw BadInput("nparts is {}, and must be at least 1", call.parts);
  const idx_t objective = call.option(METIS_OPTION_OBJTYPE, METIS_OBJTYPE_CUT);
  if (objective != METIS_OBJTYPE_CUT && objective != METIS_OBJTYPE_VOL)
    throw BadInput("METIS_OPTION_OBJTYPE is {}, and must be the cut or the volume", objective);
  return {.method = methods::kMultilevel,
          .k = static_cast<PartId>(call.parts),
          .imbalance = imbalances_of(call, constraints),
          .seed = call.option(METIS_OPTION_SEED, kGpmetisSeed) & INT32_MAX,
          .tries = std::clamp(call.option(METIS_OPTION_NCUTS, 1), 1, kMostTries),
          .objective = objective == METIS_OBJTYPE_VOL ? Objective::kVolume : Objective::kCut,
          .contiguous = switch_of(call, METIS_OPTION_CONTIG, "METIS_OPTION_CONTIG"),
          .few_neighbours = switch_of(call, METIS_OPTION_MINCONN, "METIS_OPTION_MINCONN"),
          .targets = targets_of(call, constraints)};
}

}  // namespace

idx_t Call::first_number() const {
  return switch_of(*this, METIS_OPTION_NUMBERING, "METIS_OPTION_NUMBERING") ? 1 : 0;
}

Answer partition(Graph graph, const Call& call) {
  // Starting a GPU takes longer than the cores need for a smaller graph.
  constexpr EdgeId kEntriesForGpu = 1'000'000;
  PartitionSettings settings = settings_of(call, graph.constraints);
  const VertexId n = graph.vertex_count();
  if (n == 0 || settings.k == 1) return {std::vector<PartId>(n)};
  if (settings.k > n) {
    fmt::print(
        stderr,
        "wavecut: warning: {} vertices leave {} of the parts empty, whatever their targets\n", n,
        settings.k - n);
    settings.k = n;
    settings.targets.clear();
  }
  const std::vector<double> asked = settings.imbalance;
  for (double& imbalance : settings.imbalance)
    imbalance = std::clamp(imbalance, kLeastImbalance, 0.99);
  const std::unique_ptr<Device> device = open_device(
      {.backend = graph.edges.entry_count() < kEntriesForGpu ? std::optional(Backend::kCpu)
                                                             : std::nullopt});
  Progress progress;
  Engine engine(*device, HostGraph{std::make_shared<Graph>(std::move(graph))}, progress);
  if (settings.contiguous && engine.component_count() > 1)
    throw Error("METIS_OPTION_CONTIG asks for connected parts, but the graph has {} components",
                engine.component_count());
  const Scored scored = make_partition(engine, settings, progress);
  if (settings.contiguous && scored->metrics.split_parts() > 0)
    throw Error("no partition into connected parts was found");
  warn_of_missed_balance(scored->metrics, asked);
  for (const std::string& warning : scored->outcome.warnings)
    fmt::print(stderr, "wavecut: warning: {}\n", warning);
  return {scored->outcome.partition.parts, settings.objective == Objective::kVolume
                                               ? scored->metrics.comm_volume()
                                               : scored->metrics.edge_cut()};
}

}  // namespace wavecut::metis
