#include "kernels/layout/stress.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// The move that would put a vertex `wanted` from another that is `offset` away.
WAVECUT_HD Vec3 correction(Vec3 offset, float wanted) {
  return offset * (1 - wanted / sqrtf(dot(offset, offset) + 1e-12F));
}

}  // namespace

void relax_stress(const DeviceCsr& edges, const PivotDistances& table,
                  const DeviceArray<Vec3>& points, const DeviceArray<Vec3>& field, StressStep step,
                  DeviceArray<Vec3>& next) {
  constexpr EdgeId kMostEdges = 64;  // a hub looks at a sample
  const std::size_t n = points.size();
  const std::size_t with_pivots = table.pivots.size() / kPivots;
  const EdgeId* offsets = edges.offsets.data();
  const VertexId* targets = edges.targets.data();
  const VertexId* component_of = table.component_of.data();
  const VertexId* pivots = table.pivots.data();
  const float* distances = table.distances.data();
  const Vec3* at = points.data();
  const Vec3* pushes = field.data();
  Vec3* out = next.data();
  for_each(
      n,
      [=] WAVECUT_HD(std::size_t v) {
        const VertexId component = component_of[v];
        const EdgeId degree = offsets[v + 1] - offsets[v];
        const Vec3 here = out[v] = at[v];
        if (degree == 0 || component < step.first_component) return;
        Vec3 by_edges{};
        float count = 0;
        for (EdgeId e = offsets[v]; e < offsets[v + 1]; e += ceil_div(degree, kMostEdges), ++count)
          by_edges = by_edges + correction(at[targets[e]] - here,
                                           component == 0 ? step.edge : fmaxf(step.edge, 0.6F));
        if (step.pressure > 0 && component == 0)
          by_edges = by_edges + Vec3{pushes[v].x, pushes[v].y, 0} *
                                    (step.pressure / (1 + step.pressure * pushes[v].z / count));

        Vec3 by_pivots{};
        float total = 1e-30F;
        for (unsigned p = 0; p < kPivots && component < with_pivots; ++p) {
          const float distance = distances[p * n + v];
          const float weight = 1 / (distance + 2);
          by_pivots =
              by_pivots + correction(at[pivots[component * kPivots + p]] - here, distance) * weight;
          total += weight;
        }
        // Only the largest component feels the pressure, so the others need their pivots to stay
        // open.
        const float share = component == 0 ? step.pivots : fmaxf(step.pivots, 0.3F);
        out[v] = here + (by_edges * (1 / count) + by_pivots * (share / total)) *
                            (step.stride / (1 + share));
      },
      256);
}

DeviceArray<Weight> mark_component(const DeviceArray<VertexId>& component_of, VertexId component) {
  DeviceArray<Weight> marks(component_of.device(), component_of.size());
  Weight* out = marks.data();
  const VertexId* of = component_of.data();
  for_each(marks.size(), [=] WAVECUT_HD(std::size_t v) { out[v] = of[v] == component ? 1 : 0; });
  return marks;
}

}  // namespace wavecut::WAVECUT_BACKEND
