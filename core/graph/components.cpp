#include "core/graph/components.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "core/random.hpp"

namespace wavecut {

DisjointSets::DisjointSets(VertexId count) : parent_(count) {
  std::iota(parent_.begin(), parent_.end(), 0);
}

VertexId DisjointSets::find(VertexId v) {
  constexpr auto kRelaxed = std::memory_order_relaxed;
  for (;;) {
    const VertexId parent = std::atomic_ref(parent_[v]).load(kRelaxed);
    const VertexId grandparent = std::atomic_ref(parent_[parent]).load(kRelaxed);
    if (parent == grandparent) return parent;
    std::atomic_ref(parent_[v]).store(grandparent, kRelaxed);
    v = grandparent;
  }
}

bool DisjointSets::unite(VertexId a, VertexId b) {
  for (;;) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    VertexId larger = std::max(a, b);
    if (std::atomic_ref(parent_[larger]).compare_exchange_strong(larger, std::min(a, b))) {
      return true;
    }
  }
}

Components find_components(const Csr& edges) {
  const VertexId n = edges.vertex_count();
  DisjointSets sets(n);
#pragma omp parallel for schedule(dynamic, 1024)
  for (VertexId u = 0; u < n; ++u) {
    for (const VertexId v : edges.neighbours(u)) {
      if (v < u) sets.unite(u, v);
    }
  }

  std::vector<VertexId> size_of_root(n, 0);
  std::vector<VertexId> roots;
  for (VertexId v = 0; v < n; ++v) {
    if (size_of_root[sets.find(v)]++ == 0) roots.push_back(v);
  }
  std::ranges::stable_sort(roots, std::greater{}, [&](VertexId r) { return size_of_root[r]; });

  Components components{.of_vertex = std::vector<VertexId>(n), .sizes = {}};
  for (const VertexId root : roots) {
    components.of_vertex[root] = static_cast<VertexId>(components.sizes.size());
    components.sizes.push_back(size_of_root[root]);
  }
  for (VertexId v = 0; v < n; ++v) components.of_vertex[v] = components.of_vertex[sets.find(v)];
  return components;
}

VertexId default_source(const Graph& graph, const Components& components) {
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    if (components.of_vertex[v] == 0 && graph.forward().degree(v) > 0) return v;
  }
  return 0;
}

std::vector<VertexId> sample_sources(const Graph& graph, const Components& components,
                                     std::size_t count) {
  std::vector<VertexId> sources;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) {
    if (components.of_vertex[v] == 0 && graph.forward().degree(v) > 0) sources.push_back(v);
  }
  if (sources.empty()) return {default_source(graph, components)};
  count = std::min(count, sources.size());
  Random random(1);
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(sources[i], sources[i + random.below(static_cast<VertexId>(sources.size() - i))]);
  }
  sources.resize(count);
  return sources;
}

}  // namespace wavecut
