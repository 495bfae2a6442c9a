#include "engine/partitioners/library.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/graph/subgraph.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// The libraries sum in 32 bits, and wrap without a word.
constexpr WeightSum kWeightLimit = 1 << 30;

// Scales each of `stride` interleaved series to a sum that fits.
std::vector<std::int32_t> fit_weights(const Library& library, const std::vector<Weight>& weights,
                                      std::size_t stride, std::string_view what,
                                      std::vector<std::string>& warnings) {
  std::vector<std::int32_t> fitted(weights.size());
  for (std::size_t series = 0; series < stride && !weights.empty(); ++series) {
    WeightSum sum = 0;
    for (std::size_t i = series; i < weights.size(); i += stride) sum += weights[i];
    const WeightSum divisor = sum < kWeightLimit ? 1 : ceil_div(sum, kWeightLimit / 2);
    for (std::size_t i = series; i < weights.size(); i += stride) {
      fitted[i] =
          sum == 0 ? 1 : static_cast<std::int32_t>(ceil_div<WeightSum>(weights[i], divisor));
    }
    if (sum == 0)
      warnings.push_back(fmt::format("the {} are all 0, so {} took them as 1", what, library.name));
    if (divisor > 1) {
      warnings.push_back(fmt::format("the {} were divided by {} to fit {}'s 32-bit sums", what,
                                     grouped(divisor), library.name));
    }
  }
  return fitted;
}

HelperGraph graph_for(const Library& library, const Graph& graph,
                      std::vector<std::string>& warnings) {
  const Csr& csr = graph.edges;
  if (csr.entry_count() > INT32_MAX || graph.vertex_weights.size() > INT32_MAX) {
    throw Error("{} takes at most {} edges; this graph has {}", library.name,
                grouped(INT32_MAX / 2), grouped(graph.edge_count()));
  }
  std::vector<Weight> positive = graph.edge_weights;
  std::ranges::replace(positive, 0, 1);
  HelperGraph fitted{
      .offsets = {csr.offsets.begin(), csr.offsets.end()},
      .targets = {csr.targets.begin(), csr.targets.end()},
      .vertex_weights =
          fit_weights(library, graph.vertex_weights, graph.constraints, "vertex weights", warnings),
      .vertex_sizes = fit_weights(library, graph.vertex_sizes, 1, "vertex sizes", warnings),
      .edge_weights = fit_weights(library, positive, 1, "edge weights", warnings),
  };
  if (!library.takes_nets || !graph.nets || graph.nets->pins.entry_count() == 0) return fitted;
  const Csr& pins = graph.nets->pins;
  if (pins.entry_count() > INT32_MAX)
    throw Error("{} takes at most {} pins", library.name, grouped(INT32_MAX));
  fitted.net_offsets = {pins.offsets.begin(), pins.offsets.end()};
  fitted.pins = {pins.targets.begin(), pins.targets.end()};
  fitted.net_weights = fit_weights(library, graph.nets->weights, 1, "net weights", warnings);
  return fitted;
}

HelperCall call_for(const Graph& graph, const PartitionSettings& settings,
                    const std::vector<double>& targets) {
  const std::vector<double> goals = imbalance_goals(settings, graph);
  HelperCall call{.options = {.imbalance = goals[0],
                              .parts = static_cast<std::int32_t>(settings.k),
                              .constraints = static_cast<std::int32_t>(graph.constraints),
                              .seed = settings.seed,
                              .tries = settings.tries,
                              .base = graph.ids.size() > 0 && graph.ids.number(0) == 1 ? 1 : 0,
                              .has_seed = settings.seed != kGpmetisSeed,

                              .volume = settings.objective == Objective::kVolume,
                              .contiguous = settings.contiguous,
                              .few_neighbours = settings.few_neighbours},
                  .targets = {targets.begin(), targets.end()}};
  if (settings.imbalance.size() > 1) {
    for (const double goal : goals) call.limits.push_back(static_cast<float>(1 + goal));
  }
  if (settings.fixed) call.fixed.assign(settings.fixed->begin(), settings.fixed->end());
  return call;
}

// Answers for itself what some libraries crash on.
PartitionOutcome split_safely(const LibrarySplit& split, const Graph& graph,
                              const PartitionSettings& settings,
                              const std::vector<double>& targets) {
  if (settings.k > 1 && settings.k <= graph.vertex_count()) return split(graph, settings, targets);
  // A node can get too few vertices, or none.
  PartitionOutcome outcome{{settings.k, std::vector<PartId>(graph.vertex_count(), 0)}};
  for (VertexId v = 0; settings.k > 1 && v < graph.vertex_count(); ++v)
    outcome.partition.parts[v] =
        settings.fixed && (*settings.fixed)[v] != kNoPart ? (*settings.fixed)[v] : v;
  return outcome;
}

// Turns the targets of parts into shares of their node, and returns those of the nodes.
std::vector<double> gather_targets(std::vector<double>& targets, const std::vector<PartId>& starts,
                                   std::size_t constraints) {
  std::vector<double> of_nodes;
  for (std::size_t node = 0; !targets.empty() && node + 1 < starts.size(); ++node) {
    for (std::size_t c = 0; c < constraints; ++c) {
      double& sum = of_nodes.emplace_back();
      for (PartId part = starts[node]; part < starts[node + 1]; ++part)
        sum += targets[part * constraints + c];
      for (PartId part = starts[node]; part < starts[node + 1]; ++part)
        targets[part * constraints + c] /= sum;
    }
  }
  return of_nodes;
}

// Of the `vertices`, with each part that one is fixed in renumbered.
FixedParts renumbered(const FixedParts& fixed, const auto& vertices, const auto& number) {
  if (!fixed) return {};
  std::vector<PartId> parts;
  parts.reserve(vertices.size());
  for (const VertexId v : vertices)
    parts.push_back((*fixed)[v] == kNoPart ? kNoPart : number((*fixed)[v]));
  return std::make_shared<std::vector<PartId>>(std::move(parts));
}

PartitionOutcome split_twice(const LibrarySplit& split, const Graph& graph,
                             PartitionSettings settings, const Machine& machine,
                             Progress& progress) {
  const std::vector<PartId> starts = machine.node_starts(settings.k);
  std::vector<double> targets = machine.targets;
  if (targets.empty() && !machine.cores.empty())
    targets.assign(std::size_t{settings.k} * graph.constraints, 1.0 / settings.k);
  // The imbalances of the two levels multiply.
  settings.imbalance = imbalance_goals(settings, graph);
  for (double& goal : settings.imbalance) goal = std::max(std::sqrt(1 + goal) - 1, kLeastImbalance);
  settings.k = settings.nodes;
  const FixedParts fixed = settings.fixed;
  settings.fixed =
      renumbered(fixed, std::views::iota(VertexId{0}, graph.vertex_count()), [&](PartId part) {
        return static_cast<PartId>(std::ranges::upper_bound(starts, part) - starts.begin() - 1);
      });
  PartitionOutcome outcome =
      split_safely(split, graph, settings, gather_targets(targets, starts, graph.constraints));
  std::vector<PartId>& parts = outcome.partition.parts;
  std::vector<std::vector<VertexId>> members(settings.nodes);
  for (VertexId v = 0; v < parts.size(); ++v) members[parts[v]].push_back(v);

  const auto stride = static_cast<std::ptrdiff_t>(targets.size() / starts.back());
  for (PartId node = 0; node < settings.nodes; ++node) {
    progress.advance(static_cast<double>(node) / settings.nodes);
    settings.k = starts[node + 1] - starts[node];
    const auto first = targets.begin() + starts[node] * stride;
    settings.fixed =
        renumbered(fixed, members[node], [&](PartId part) { return part - starts[node]; });
    const PartitionOutcome within = split_safely(split, induced_subgraph(graph, members[node]),
                                                 settings, {first, first + settings.k * stride});
    for (std::size_t i = 0; i < members[node].size(); ++i) {
      parts[members[node][i]] = starts[node] + within.partition.parts[i];
    }
    outcome.ms += within.ms;
    // Other nodes would mostly repeat the first one's.
    if (outcome.warnings.empty() && !within.warnings.empty()) {
      outcome.warnings.push_back(fmt::format("within node {}, {}", node, within.warnings.back()));
      outcome.better = within.better;
    }
  }
  outcome.partition.part_count = starts.back();
  return outcome;
}

}  // namespace

PartitionOutcome call_library(const Library& library, std::string_view variant, const Graph& graph,
                              const PartitionSettings& settings, const std::vector<double>& targets,
                              Progress& progress) {
  PartitionOutcome outcome;
  HelperCall call = call_for(graph, settings, targets);
  variant.copy(call.options.variant.data(), call.options.variant.size() - 1);
  HelperOutput output =
      call_helper(library, graph_for(library, graph, outcome.warnings), call, progress);
  outcome.partition = std::move(output.partition);
  outcome.partition.machine.targets = targets;
  outcome.ms = output.ms;
  return outcome;
}

PartitionerResult partition_by_nodes(const PartitionRequest& request, const LibrarySplit& split) {
  const Graph& graph = request.problem.graph();
  const PartitionSettings& settings = request.settings;
  PartitionOutcome outcome =
      settings.nodes == 1 || settings.nodes == settings.k
          ? split_safely(split, graph, settings, request.machine.targets)
          : split_twice(split, graph, settings, request.machine, request.progress);
  outcome.partition.machine = request.machine;
  return {std::move(outcome)};
}

PartitionerResult partition_with(const Library& library, const PartitionRequest& request) {
  return partition_by_nodes(
      request, [&](const Graph& graph, const PartitionSettings& settings, const auto& targets) {
        return call_library(library, settings.preset, graph, settings, targets, request.progress);
      });
}

}  // namespace wavecut
