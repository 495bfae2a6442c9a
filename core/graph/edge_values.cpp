#include "core/graph/edge_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>

#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

EdgeId entry_of(const Csr& csr, VertexId tail, VertexId head) {
  const auto row = csr.neighbours(tail);
  return csr.offsets[tail] + (std::ranges::lower_bound(row, head) - row.begin());
}

}  // namespace

std::vector<Weight> to_weights(const std::vector<double>& sizes, std::string_view what,
                               Notes& notes, Weight least) {
  constexpr double kLargest = 1000;
  if (sizes.empty()) return {};
  constexpr double kFinite = std::numeric_limits<double>::max();  // sums can overflow
  const double largest = std::min(std::ranges::max(sizes), kFinite);
  const bool whole = largest <= kMaxWeight &&
                     std::ranges::all_of(sizes, [](double x) { return x == std::floor(x); });
  if (!whole) {
    notes.push_back({fmt::format("rescaled the {}s to whole numbers: {:g} became {}", what, largest,
                                 grouped(kLargest)),
                     Affects::kScores});
  }
  std::vector<Weight> weights(sizes.size());
  bool raised = false;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const double size = whole ? sizes[i] : std::round(std::min(sizes[i] / largest, 1.0) * kLargest);
    weights[i] = std::max(static_cast<Weight>(size), sizes[i] == 0 ? least : 1);
    raised |= weights[i] > size;
  }
  if (raised) notes.push_back({fmt::format("raised {}s below 1 to 1", what), Affects::kScores});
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
  if (negative > 0)
    graph.notes.push_back({"dropped the sign of " + counted(negative, "value"), Affects::kScores});
  if (unequal > 0) {
    graph.notes.push_back({fmt::format("took the larger value of the two directions for {}",
                                       counted(unequal, "edge")),
                           Affects::kScores});
  }
  graph.edge_weights = to_weights(sums, "edge weight", graph.notes, 0);
}

}  // namespace wavecut
