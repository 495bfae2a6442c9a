#include "core/partition/metis.hpp"

#include <algorithm>
#include <cmath>

#include "core/partition/metis_process.hpp"
#include "core/partition/metrics.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

using Warnings = std::vector<std::string>;

// METIS sums in 32 bits and wraps without a word.
constexpr WeightSum kWeightLimit = 1 << 30;

void check(const Graph& graph, const PartitionSettings& settings) {
  if (settings.k == 0 || settings.k > graph.vertex_count()) {
    throw Error("k is {}, but must be from 1 to the graph's {}", settings.k,
                counted(graph.vertex_count(), "vertex", "vertices"));
  }
  if (settings.imbalance && (*settings.imbalance < kLeastImbalance || *settings.imbalance >= 1)) {
    throw Error("the imbalance must be at least {} and below 1", kLeastImbalance);
  }
  if (graph.edges.entry_count() > INT32_MAX || graph.vertex_weights.size() > INT32_MAX) {
    throw Error("METIS takes at most {} edges; this graph has {}", grouped(INT32_MAX / 2),
                grouped(graph.edge_count()));
  }
}

// Scales each of `stride` interleaved series to a sum that METIS can hold.
std::vector<std::int32_t> fit_weights(const std::vector<Weight>& weights, std::size_t stride,
                                      std::string_view what, Warnings& warnings) {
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
      warnings.push_back(fmt::format("the {} are all 0, so METIS took them as 1", what));
    if (divisor > 1) {
      warnings.push_back(fmt::format("the {} were divided by {} to fit METIS's 32-bit sums", what,
                                     grouped(divisor)));
    }
  }
  return fitted;
}

MetisInput make_input(const Graph& graph, Warnings& warnings) {
  const Csr& csr = graph.edges;
  return {
      .offsets = {csr.offsets.begin(), csr.offsets.end()},
      .targets = {csr.targets.begin(), csr.targets.end()},
      .vertex_weights =
          fit_weights(graph.vertex_weights, graph.constraints, "vertex weights", warnings),
      .vertex_sizes = fit_weights(graph.vertex_sizes, 1, "vertex sizes", warnings),
      .edge_weights = fit_weights(graph.edge_weights, 1, "edge weights", warnings),
  };
}

MetisCall make_call(const Graph& graph, const PartitionSettings& settings) {
  return {
      .recursive = settings.method == Method::kMetisRecursive ? 1 : 0,
      .parts = static_cast<std::int32_t>(settings.k),
      .constraints = static_cast<std::int32_t>(graph.constraints),
      .ufactor = static_cast<std::int32_t>(std::lround(imbalance_goal(settings, graph) * 1000)),
      .seed = settings.seed.value_or(-1),
  };
}

void warn_of_heavy_vertex(const Graph& graph, PartId k, Warnings& warnings) {
  const std::vector<Weight>& weights = graph.vertex_weights;
  for (std::size_t c = 0; c < graph.constraints && !weights.empty(); ++c) {
    WeightSum sum = 0;
    std::size_t heaviest = c;
    for (std::size_t i = c; i < weights.size(); i += graph.constraints) {
      sum += weights[i];
      if (weights[i] > weights[heaviest]) heaviest = i;
    }
    if (weights[heaviest] <= ceil_div<WeightSum>(sum, k)) continue;
    warnings.push_back(fmt::format(
        "vertex {} weighs {}, more than a whole part's share of {}, so no partition is balanced",
        graph.ids[static_cast<VertexId>(heaviest / graph.constraints)], grouped(weights[heaviest]),
        grouped(sum / k)));
  }
}

// With few vertices a part, k-way in METIS 5.1.0 can return a cut several times too large, or
// empty parts, and still report success.
void check_for_collapse(const Graph& graph, const MetisInput& input, PartitionSettings settings,
                        PartitionOutcome& outcome, Progress& progress) {
  constexpr VertexId kSafeVerticesPerPart = 40;
  if (graph.vertex_count() / outcome.partition.part_count >= kSafeVerticesPerPart) return;
  progress.begin("Checking against recursive bisection");
  settings.method = Method::kMetisRecursive;
  const PartitionMetrics ours = serial_metrics(graph, outcome.partition);
  const PartitionMetrics other =
      serial_metrics(graph, call_metis(input, make_call(graph, settings), progress).partition);
  const bool worse_cut = 4 * ours.edge_cut() > 5 * other.edge_cut();
  const bool worse_balance =
      ours.balance() > 1.25 * other.balance() || ours.empty_parts() > other.empty_parts();
  outcome.collapsed = worse_cut || worse_balance;
  if (!outcome.collapsed) return;
  outcome.warnings.push_back(fmt::format(
      "k-way does badly with so few vertices a part: it cuts {} at balance {:.3f}, where recursive "
      "bisection (--method metis-recursive) cuts {} at {:.3f}",
      grouped(ours.edge_cut()), ours.balance(), grouped(other.edge_cut()), other.balance()));
}

}  // namespace

double imbalance_goal(const PartitionSettings& settings, const Graph& graph) {
  const double recursive_default = graph.constraints > 1 ? 0.01 : 0.001;
  return settings.imbalance.value_or(settings.method == Method::kMetis ? 0.03 : recursive_default);
}

PartitionOutcome partition_with_metis(const Graph& graph, const PartitionSettings& settings,
                                      Progress& progress) {
  check(graph, settings);
  PartitionOutcome outcome;
  if (settings.k == 1) {  // METIS divides by zero
    outcome.partition = {1, std::vector<PartId>(graph.vertex_count(), 0)};
    return outcome;
  }

  progress.begin("Partitioning with METIS");
  warn_of_heavy_vertex(graph, settings.k, outcome.warnings);
  const MetisInput input = make_input(graph, outcome.warnings);
  MetisOutput output = call_metis(input, make_call(graph, settings), progress);
  outcome.partition = std::move(output.partition);
  outcome.ms = output.ms;
  if (settings.method == Method::kMetis)
    check_for_collapse(graph, input, settings, outcome, progress);
  return outcome;
}

}  // namespace wavecut
