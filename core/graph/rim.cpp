#include "core/graph/rim.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/graph/components.hpp"

namespace wavecut {
namespace {

constexpr VertexId kFewestForRim = 500;  // below this, the pivots hold any mesh open
constexpr VertexId kMostInRing = 64;     // comparing the neighbours of hubs would take too long

// Both ends of each edge that is the side of just one triangle.
std::vector<VertexId> short_rim_of(const Csr& edges) {
  const VertexId n = edges.vertex_count();
  // By Euler's formula. A disc of equal edges has a rim of at least 3.3 √n.
  const double expected = 3.0 * n - 3 - static_cast<double>(edges.entry_count()) / 2;
  if (n < kFewestForRim || expected < 3 || expected > 1.5 * std::sqrt(n)) return {};
  for (VertexId v = 0; v < n; ++v)
    if (edges.degree(v) > kMostInRing) return {};
  std::vector<VertexId> rim;
#pragma omp parallel for schedule(dynamic, 4096)
  for (VertexId v = 0; v < n; ++v) {
    for (const VertexId u : edges.neighbours(v)) {
      if (u < v || triangles_at(edges, v, u) != 1) continue;
#pragma omp critical(wavecut_rim)
      rim.insert(rim.end(), {v, u});
    }
  }
  if (static_cast<double>(rim.size()) > 4 * expected) return {};
  return rim;
}

// The rim, and the layers within it that long edges reach: one more for four times the points.
std::vector<bool> outskirts_of(const Csr& edges, std::vector<VertexId> layer) {
  std::vector<bool> outer(edges.vertex_count());
  for (const VertexId v : layer) outer[v] = true;
  for (VertexId size = edges.vertex_count(); size >= 8000; size /= 4) {
    for (const VertexId v : std::exchange(layer, {})) {
      for (const VertexId u : edges.neighbours(v)) {
        if (!outer[u]) layer.push_back(u);
        outer[u] = true;
      }
    }
  }
  return outer;
}

Csr edges_where(const Csr& edges, const auto& keep) {
  const VertexId n = edges.vertex_count();
  Csr kept;
  kept.offsets.resize(std::size_t{n} + 1);
#pragma omp parallel for
  for (VertexId v = 0; v < n; ++v)
    kept.offsets[v + 1] =
        std::ranges::count_if(edges.neighbours(v), [&](VertexId u) { return keep(v, u); });
  std::inclusive_scan(kept.offsets.begin(), kept.offsets.end(), kept.offsets.begin());
  kept.targets.resize(kept.offsets.back());
#pragma omp parallel for
  for (VertexId v = 0; v < n; ++v)
    std::ranges::copy_if(edges.neighbours(v), kept.targets.data() + kept.offsets[v],
                         [&](VertexId u) { return keep(v, u); });
  return kept;
}

// For each vertex off the `mainland`, the neighbour by which it is nearest to it.
std::vector<VertexId> ways_inland(const Csr& edges, const std::vector<bool>& mainland) {
  std::vector<VertexId> way(edges.vertex_count(), kNoVertex);
  std::vector<VertexId> queue;
  for (VertexId v = 0; v < way.size(); ++v) {
    if (mainland[v]) continue;
    const auto ring = edges.neighbours(v);
    const auto shore = std::ranges::find_if(ring, [&](VertexId u) { return mainland[u]; });
    if (shore == ring.end()) continue;
    way[v] = *shore;
    queue.push_back(v);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const VertexId u : edges.neighbours(queue[i])) {
      if (mainland[u] || way[u] != kNoVertex) continue;
      way[u] = queue[i];
      queue.push_back(u);
    }
  }
  return way;
}

}  // namespace

int triangles_at(const Csr& edges, VertexId v, VertexId u) {
  int count = 0;
  for (const VertexId a : edges.neighbours(v))
    for (const VertexId b : edges.neighbours(u)) count += a == b ? 1 : 0;
  return count;
}

std::optional<Csr> without_long_rim(const Csr& edges) {
  const std::vector<VertexId> rim = short_rim_of(edges);
  if (rim.empty()) return std::nullopt;
  const std::vector<bool> outer = outskirts_of(edges, rim);
  // Islands among the outskirts hang from the mainland as those do.
  const Components pieces = find_components(
      edges_where(edges, [&](VertexId v, VertexId u) { return !outer[v] && !outer[u]; }));
  if (pieces.sizes.front() < edges.vertex_count() / 2) return std::nullopt;
  std::vector<bool> mainland(edges.vertex_count());
  for (VertexId v = 0; v < mainland.size(); ++v) mainland[v] = pieces.of_vertex[v] == 0;
  const std::vector<VertexId> way = ways_inland(edges, mainland);
  return edges_where(edges, [&](VertexId v, VertexId u) {
    return (mainland[v] && mainland[u]) || way[v] == u || way[u] == v;
  });
}

}  // namespace wavecut
