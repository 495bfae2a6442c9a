#include "core/io/graphs/one_way.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace wavecut {
namespace {

// An edge's two listings add and subtract one hash, so a fault escapes once in 2^64.
bool listings_cancel(const Graph& graph) {
  const Csr& csr = graph.edges;
  std::uint64_t sum = 0;
#pragma omp parallel for schedule(dynamic, 1024) reduction(+ : sum)
  for (VertexId u = 0; u < csr.vertex_count(); ++u) {
    for (EdgeId e = csr.offsets[u]; e < csr.offsets[u + 1]; ++e) {
      const VertexId v = csr.targets[e];
      const std::uint64_t ends = std::uint64_t{std::min(u, v)} << 32 | std::max(u, v);
      const std::uint64_t hash = Random(graph.edge_weight(e), ends).next();
      sum += u < v ? hash : -hash;
    }
  }
  return sum == 0;
}

}  // namespace

std::vector<Listing> find_unmatched(const Graph& graph) {
  if (listings_cancel(graph)) return {};
  const Csr& csr = graph.edges;
  const VertexId n = csr.vertex_count();
  std::vector<std::pair<VertexId, Weight>> sorted(csr.entry_count());
  const auto row = [&](VertexId v) {
    return std::span(sorted).subspan(csr.offsets[v], csr.degree(v));
  };
#pragma omp parallel for schedule(dynamic, 1024)
  for (VertexId u = 0; u < n; ++u) {
    for (EdgeId e = csr.offsets[u]; e < csr.offsets[u + 1]; ++e)
      sorted[e] = {csr.targets[e], graph.edge_weight(e)};
    std::ranges::sort(row(u));
  }

  std::vector<Listing> unmatched;
  for (VertexId u = 0; u < n; ++u) {
    for (const auto& [v, weight] : row(u)) {
      const auto back = std::ranges::lower_bound(row(v), std::pair(u, weight));
      if (back == row(v).end() || back->first != u) unmatched.push_back({u, v, weight});
    }
  }
  return unmatched;
}

void match_listings(Graph& graph, std::vector<Listing> unmatched) {
  std::ranges::stable_sort(unmatched, {}, &Listing::head);
  Csr csr;
  std::vector<Weight> weights;
  std::vector<EdgeId> slot_of(graph.vertex_count());  // one past the latest entry that names each
  const auto set = [&](VertexId v, Weight weight) {
    if (slot_of[v] <= csr.offsets.back()) {
      csr.targets.push_back(v);
      weights.emplace_back();
      slot_of[v] = csr.entry_count();
    }
    weights[slot_of[v] - 1] = weight;
  };
  auto next = unmatched.begin();
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    for (EdgeId e = graph.edges.offsets[u]; e < graph.edges.offsets[u + 1]; ++e)
      set(graph.edges.targets[e], graph.edge_weight(e));
    for (; next != unmatched.end() && next->head == u; ++next) set(next->tail, next->weight);
    csr.offsets.push_back(csr.entry_count());
  }
  graph.edges = std::move(csr);
  if (!graph.edge_weights.empty()) graph.edge_weights = std::move(weights);
}

}  // namespace wavecut
