#include "kernels/layout/stress.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// The move that would put a vertex `wanted` from another that is `offset` away.
WAVECUT_HD Vec3 correction(Vec3 offset, float wanted) {
  return offset * (1 - wanted / sqrtf(dot(offset, offset) + 1e-12F));
}

constexpr unsigned kPivotsAtOnce = 16;

// How long a hop is drawn, from a sample of distances. The sums are in fixed point.
struct HopLength {
  std::uint64_t drawn;
  std::uint64_t hops;

  [[nodiscard]] WAVECUT_HD float mean() const {
    return drawn == 0 ? 1 : static_cast<float>(drawn) / static_cast<float>(hops);
  }
};

DeviceArray<HopLength> measure_hop(const PivotDistances& table, VertexId component,
                                   const DeviceArray<Vec3>& points, unsigned first_pivot) {
  constexpr float kUnit = 1 << 16;
  const std::size_t n = points.size();
  const std::size_t stride = n / 1024 + 1;
  auto measured = DeviceArray<HopLength>::filled(points.device(), 1, 0);
  HopLength* sums = measured.data();
  const VertexId* component_of = table.component_of.data();
  const VertexId* pivots = table.pivots.data() + std::size_t{component} * kPivots;
  const float* distances = table.distances.data();
  const Vec3* at = points.data();
  for_each(n / stride, [=] WAVECUT_HD(std::size_t i) {
    const std::size_t v = i * stride;
    if (component_of[v] != component) return;
    Vec2 sum{0, 0};
    for (unsigned p = first_pivot; p < first_pivot + kPivotsAtOnce; ++p)
      sum = sum + Vec2{length(at[pivots[p]] - at[v]), distances[p * n + v]} * kUnit;
    atomic_add(sums->drawn, static_cast<std::uint64_t>(sum.x));
    atomic_add(sums->hops, static_cast<std::uint64_t>(sum.y));
  });
  return measured;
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

void scale_to_distances(const PivotDistances& table, DeviceArray<Vec3>& points) {
  const float scale = 1 / measure_hop(table, 0, points, 0).download_at(0).mean();
  const VertexId* component_of = table.component_of.data();
  Vec3* at = points.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
    if (component_of[v] == 0) at[v] = at[v] * scale;
  });
}

void follow_pivots(const PivotDistances& table, VertexId component, const DeviceArray<Vec3>& all,
                   const DeviceArray<VertexId>& members, PivotPull pull, DeviceArray<Vec3>& own) {
  const std::size_t n = all.size();
  const unsigned first = pull.step * kPivotsAtOnce % kPivots;
  const DeviceArray<HopLength> measured = measure_hop(table, component, all, first);
  const HopLength* hop_length = measured.data();
  const VertexId* pivots = table.pivots.data() + std::size_t{component} * kPivots;
  const float* distances = table.distances.data();
  const VertexId* member = members.data();
  const Vec3* places = all.data();
  Vec3* at = own.data();
  for_each(members.size(), [=] WAVECUT_HD(std::size_t i) {
    const float hop = hop_length->mean();
    Vec3 move{};
    float total = 1e-30F;
    for (unsigned p = first; p < first + kPivotsAtOnce; ++p) {
      const float hops = distances[p * n + member[i]];
      const float weight = hops > 0 ? 1 / (hops * hops) : 0;
      move = move + correction(places[pivots[p]] - at[i], hop * hops) * weight;
      total += weight;
    }
    at[i] = at[i] + move * (pull.share / total);
  });
}

void move_without_folding(const DeviceCsr& edges, const DeviceTriangles& triangles,
                          const DeviceArray<Vec3>& wanted, DeviceArray<Vec3>& points) {
  const EdgeId* offsets = edges.offsets.data();
  const VertexId* targets = edges.targets.data();
  const VertexId* corners = triangles.left_corners.data();
  const std::uint8_t* classes = triangles.classes.data();
  const Vec3* goals = wanted.data();
  Vec3* at = points.data();
  for (int moving = 0; moving <= triangles.last_class; ++moving) {
    for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
      if (classes[v] != moving) return;
      // Twice the area over the squares of the sides; 0.29 for an equilateral triangle.
      constexpr float kPlump = 0.06F;
      const auto flattest = [&](Vec3 here) {
        float least = kPlump;
        for (EdgeId e = offsets[v]; e < offsets[v + 1]; ++e) {
          if (corners[e] == kNoVertex) continue;
          const Vec2 a = flat(at[targets[e]] - here);
          const Vec2 b = flat(at[corners[e]] - here);
          least = fminf(least, cross(a, b) / (dot(a, a) + dot(b, b) + dot(a - b, a - b)));
        }
        return least;
      };
      Vec3 move = goals[v] - at[v];
      for (int tries = 0; tries < 3; ++tries, move = move * 0.4F) {
        if (const float then = flattest(at[v] + move); then < kPlump && then < flattest(at[v]))
          continue;
        at[v] = at[v] + move;
        return;
      }
    });
  }
}

DeviceArray<Weight> mark_component(const DeviceArray<VertexId>& component_of, VertexId component) {
  DeviceArray<Weight> marks(component_of.device(), component_of.size());
  Weight* out = marks.data();
  const VertexId* of = component_of.data();
  for_each(marks.size(), [=] WAVECUT_HD(std::size_t v) { out[v] = of[v] == component ? 1 : 0; });
  return marks;
}

}  // namespace wavecut::WAVECUT_BACKEND
