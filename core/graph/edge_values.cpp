#include "core/graph/edge_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>

#include "core/error.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

EdgeId entry_of(const Csr& csr, VertexId tail, VertexId head) {
  const auto row = csr.neighbours(tail);
  return csr.offsets[tail] + (std::ranges::lower_bound(row, head) - row.begin());
}

}  // namespace

// Sums can overflow.
WeightScale::WeightScale(double largest, bool all_whole)
    : largest_(std::min(largest, std::numeric_limits<double>::max())),
      keeps_(all_whole && largest <= kMaxWeight) {}

void WeightScale::note(Notes& notes, std::string_view what, bool raised) const {
  if (!keeps_) {
    notes.push_back({fmt::format("rescaled the {}s to whole numbers: {:g} became {}", what,
                                 largest_, grouped(kLargest)),
                     Affects::kScores});
  }
  if (raised) notes.push_back({fmt::format("raised {}s below 1 to 1", what), Affects::kScores});
}

std::vector<Weight> to_weights(const std::vector<double>& sizes, std::string_view what,
                               Notes& notes, Weight least) {
  if (sizes.empty()) return {};
  const WeightScale scale(std::ranges::max(sizes),
                          std::ranges::all_of(sizes, [](double x) { return x == std::floor(x); }));
  std::vector<Weight> weights(sizes.size());
  bool raised = false;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    weights[i] = scale.weight(sizes[i], least);
    raised |= weights[i] > scale.scaled(sizes[i]);
  }
  scale.note(notes, what, raised);
  if (std::ranges::count(weights, 1) == std::ssize(weights)) weights.clear();
  return weights;
}

void weigh_edges(Graph& graph, const EdgeBatches& batches, const EdgeValues& values,
                 EdgeKind kind) {
  const Csr& csr = graph.edges;
  std::vector<double> sums(csr.entry_count());
  std::atomic<EdgeId> negative = 0;
  run_tasks(batches.size(), [&](std::size_t b) {
    for (std::size_t i = 0; i < batches[b].size(); ++i) {
      auto [tail, head] = batches[b][i];
      if (tail == head) continue;
      if (kind == EdgeKind::kUndirected && head < tail) std::swap(tail, head);
      std::atomic_ref(sums[entry_of(csr, tail, head)]) += std::abs(values[b][i]);
    }
    negative += std::ranges::count_if(values[b], [](double value) { return value < 0; });
  });

  EdgeId unequal = 0;
#pragma omp parallel for schedule(dynamic, 1024) reduction(+ : unequal)
  for (VertexId u = 0; u < csr.vertex_count(); ++u) {
    for (EdgeId e = csr.offsets[u]; e < csr.offsets[u + 1] && csr.targets[e] < u; ++e) {
      double& back = sums[entry_of(csr, csr.targets[e], u)];
      unequal += back != sums[e] && std::min(back, sums[e]) > 0 ? 1 : 0;
      sums[e] = back = std::max(sums[e], back);
    }
  }
  note_merged_values(graph.notes, negative, unequal);
  graph.edge_weights = to_weights(sums, "edge weight", graph.notes, 0);
}

void note_merged_values(Notes& notes, EdgeId negative, EdgeId unequal) {
  if (negative > 0)
    notes.push_back({"dropped the sign of " + counted(negative, "value"), Affects::kScores});
  if (unequal > 0) {
    notes.push_back({fmt::format("took the larger value of the two directions for {}",
                                 counted(unequal, "edge")),
                     Affects::kScores});
  }
}

void set_vertex_weights(Graph& graph, std::uint32_t constraint, const std::vector<double>& values,
                        std::string_view source) {
  if (std::ranges::max(values) == 0)
    throw Error("{}: all its values are 0, so it cannot be balanced", source);
  const std::vector<Weight> weights = to_weights(values, "weight", graph.notes, 0);
  graph.vertex_weights.resize(values.size() * graph.constraints);
  for (std::size_t v = 0; v < values.size(); ++v)
    graph.vertex_weights[v * graph.constraints + constraint] = weight_at(weights, v);
}

}  // namespace wavecut
