#include "kernels/layout/distances.hpp"

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

std::vector<VertexId> add_pivot(PivotDistances& table, unsigned column,
                                const DeviceArray<Level>& levels, VertexId components) {
  auto best = DeviceArray<std::uint64_t>::filled(table.device(), components, 0xFF);
  std::uint64_t* farthest = best.data();
  float* distances = table.distances.data() + column * levels.size();
  Level* nearest = table.nearest.data();
  const Level* distance = levels.data();
  const VertexId* component_of = table.component_of.data();
  for_each(levels.size(), [=] WAVECUT_HD(std::size_t v) {
    if (component_of[v] >= components) return;
    distances[v] = static_cast<float>(distance[v]);
    if (distance[v] < nearest[v]) nearest[v] = distance[v];
    atomic_min(farthest[component_of[v]], pack(~nearest[v], static_cast<VertexId>(v)));
  });
  std::vector<VertexId> pivots;
  for (const std::uint64_t key : best.download()) pivots.push_back(low_half(key));
  return pivots;
}

std::vector<float> gather_rows(const PivotDistances& table, const DeviceArray<VertexId>& vertices) {
  DeviceArray<float> rows(table.device(), vertices.size() * kPivots);
  float* out = rows.data();
  const float* distances = table.distances.data();
  const VertexId* chosen = vertices.data();
  const std::size_t n = table.nearest.size();
  for_each(rows.size(), [=] WAVECUT_HD(std::size_t i) {
    out[i] = distances[i % kPivots * n + chosen[i / kPivots]];
  });
  return rows.download();
}

DeviceArray<Vec3> project(const PivotDistances& table, const DeviceArray<PivotTerm>& terms,
                          bool solid, std::uint32_t seed) {
  const std::size_t n = table.nearest.size();
  const std::size_t projected = terms.size() / kPivots;
  DeviceArray<Vec3> points(table.device(), n);
  Vec3* out = points.data();
  const float* distances = table.distances.data();
  const VertexId* component_of = table.component_of.data();
  const PivotTerm* all_terms = terms.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    Random random(seed, v);
    const auto jitter = [&] { return 0.5F * static_cast<float>(random.uniform() - 0.5); };
    Vec3 sum{jitter(), jitter(), jitter()};
    for (unsigned p = 0; p < kPivots && component_of[v] < projected; ++p) {
      const PivotTerm term = all_terms[std::size_t{component_of[v]} * kPivots + p];
      sum = sum + term.weight * (distances[p * n + v] * distances[p * n + v] - term.mean);
    }
    out[v] = {sum.x, sum.y, solid ? sum.z : 0};
  });
  return points;
}

}  // namespace wavecut::WAVECUT_BACKEND
