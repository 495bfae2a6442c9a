#include "kernels/draw/placement.hpp"

#include <algorithm>

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

void normalise(Placement& placement) {
  const Box across = WAVECUT_BACKEND::box_of(placement.points, {});
  const Box upright = WAVECUT_BACKEND::box_of(placement.points, {.up = {0, 0, 1}});
  const Vec3 high{across.high.x, across.high.y, upright.high.y};
  const Vec3 origin = placement.origin =
      Vec3{across.low.x, across.low.y, upright.low.y} * 0.5F + high * 0.5F;
  const Vec3 half = high - origin;
  const float longest = std::max({half.x, half.y, placement.solid() ? half.z : 0});
  const float scale = placement.scale = longest > 1e-30F ? 1 / longest : 1;
  placement.half = half * scale;
  Vec3* at = placement.points.data();
  for_each(placement.points.size(),
           [=] WAVECUT_HD(std::size_t v) { at[v] = (at[v] - origin) * scale; });
}

// The mean length of a vertex's first edges, but no more than its share of the picture allows.
void measure_spacing(const DeviceCsr& csr, Placement& placement) {
  constexpr EdgeId kSampledEdges = 8;
  constexpr float kUnit = 1 << 24;
  const std::size_t n = placement.points.size();
  const auto count = static_cast<float>(n);
  const Vec3 size = placement.half * 2;
  const float room = placement.solid() ? std::cbrt(size.x * size.y * size.z / count)
                                       : std::sqrt(size.x * size.y / count);
  const float share = 1.2F * std::max(room, 2 / count);
  placement.spacing = {csr.device(), n};
  auto total = DeviceArray<std::uint64_t>::filled(csr.device(), 1, 0);
  std::uint64_t* sum_of_all = total.data();
  float* spacing = placement.spacing.data();
  const Vec3* at = placement.points.data();
  const EdgeId* offsets = csr.offsets.data();
  const VertexId* targets = csr.targets.data();
  for_each_run(n, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    float sum_of_run = 0;
    for (std::size_t v = begin; v < end; ++v) {
      float sum = 0;
      EdgeId edges = 0;
      for (; edges < kSampledEdges && offsets[v] + edges < offsets[v + 1]; ++edges)
        sum += length(at[targets[offsets[v] + edges]] - at[v]);
      sum_of_run += spacing[v] =
          sum > 0 ? fminf(sum / static_cast<float>(edges), share) : share / 2;
    }
    atomic_add(*sum_of_all, static_cast<std::uint64_t>(sum_of_run * kUnit));
  });
  placement.usual_spacing = static_cast<float>(total.download_at(0)) / kUnit / count;
}

// Where long edges join crowded vertices, the crowd decides how much room each has.
void yield_to_crowds(Placement& placement) {
  const std::size_t n = placement.points.size();
  const int side = std::clamp(static_cast<int>(std::sqrt(static_cast<float>(n))), 2, 2048);
  auto grid = DeviceArray<std::uint32_t>::filled(placement.device(),
                                                 std::size_t{1} * (side + 2) * (side + 2), 0);
  std::uint32_t* counts = grid.data();
  const Vec3* at = placement.points.data();
  float* spacing = placement.spacing.data();
  const auto cell_of = [=] WAVECUT_HD(Vec3 p) {
    const auto along = [=](float x) {
      return 1 + static_cast<int>(clamp((x + 1) / 2, 0, 0.9999F) * static_cast<float>(side));
    };
    return along(p.y) * (side + 2) + along(p.x);
  };
  for_each(n, [=] WAVECUT_HD(std::size_t v) { atomic_add(counts[cell_of(at[v])], 1); });
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const int cell = cell_of(at[v]);
    std::uint32_t crowd = counts[cell];  // its own cell counts twice
    for (int near = 0; near < 9; ++near)
      crowd += counts[cell + (near / 3 - 1) * (side + 2) + near % 3 - 1];
    spacing[v] = fminf(spacing[v],
                       1.7F * 2 / static_cast<float>(side) * sqrtf(10 / static_cast<float>(crowd)));
  });
}

}  // namespace

DeviceArray<Vec3> find_normals(const DeviceCsr& edges, const DeviceArray<Vec3>& points) {
  constexpr EdgeId kMostEdges = 32;
  DeviceArray<Vec3> normals(points.device(), points.size());
  Vec3* out = normals.data();
  const Vec3* at = points.data();
  const EdgeId* offsets = edges.offsets.data();
  const VertexId* targets = edges.targets.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
    Vec3 sum{};
    float lengths = 0;
    for (EdgeId e = offsets[v]; e < offsets[v + 1] && e < offsets[v] + kMostEdges; ++e) {
      sum = sum + (at[v] - at[targets[e]]);
      lengths += length(at[v] - at[targets[e]]);
    }
    out[v] = length(sum) > 0.15F * lengths ? sum * (1 / length(sum)) : Vec3{};
  });
  return normals;
}

Placement place(const DeviceGraph& graph, DeviceArray<Vec3> points, LayoutSettings settings,
                std::shared_ptr<const DeviceArray<Edge>> edges) {
  Placement placement{std::move(points), {}, std::move(edges), graph.directed(), settings};
  normalise(placement);
  measure_spacing(graph.edges, placement);
  if (!placement.solid()) yield_to_crowds(placement);
  if (placement.solid())
    placement.normals = std::make_shared<DeviceArray<Vec3>>(
        WAVECUT_BACKEND::find_normals(graph.edges, placement.points));

  graph.device().synchronize();
  return placement;
}

Placement with_vertex_at(const Placement& placement, VertexId vertex, Vec2 at) {
  constexpr float kFarthestDrag = 1.9F;  // sums of positions count on this
  Placement moved{placement.points.clone(), placement.spacing.clone(), placement.edges,
                  placement.directed,       placement.settings,        placement.half,
                  placement.usual_spacing};
  moved.origin = placement.origin;
  moved.scale = placement.scale;
  moved.edited = true;
  const Vec3 point{clamp(at.x, -kFarthestDrag, kFarthestDrag),
                   clamp(at.y, -kFarthestDrag, kFarthestDrag), 0};
  moved.device().upload(moved.points.data() + vertex, &point, sizeof point);
  return moved;
}

}  // namespace wavecut::WAVECUT_BACKEND
