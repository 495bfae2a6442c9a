// A placement as the camera sees it: turned, cut, and with what lies behind in the shade.
#include <algorithm>

#include "kernels/device/ordered_box.hpp"
#include "kernels/draw/placement.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

constexpr float kForeshortening = 0.6F;  // of the room around a vertex of a solid

Basis basis_of(const Orbit& orbit) {
  const Vec2 yaw = heading(orbit.yaw);
  const Vec2 pitch = heading(orbit.pitch);
  return {{yaw.x, -yaw.y, 0},
          {yaw.y * pitch.y, yaw.x * pitch.y, pitch.x},
          {yaw.y * pitch.x, yaw.x * pitch.x, -pitch.y}};
}

// It takes the side that faces the camera before any orbiting.
ClipPlane cutter_of(const Orbit& orbit, Vec3 half) {
  if (orbit.cut <= 0) return {};
  const Vec3 normal{orbit.cut_axis == 0 ? -1.0F : 0, orbit.cut_axis == 1 ? -1.0F : 0,
                    orbit.cut_axis == 2 ? 1.0F : 0};
  return {normal, std::abs(dot(normal, half)) * (1 - 2 * orbit.cut)};
}

}  // namespace

Box box_of(const DeviceArray<Vec3>& points, Basis basis) {
  const Vec3* at = points.data();
  return bounds_of(points.device(), points.size(), [=] WAVECUT_HD(std::size_t v, OrderedBox& box) {
    box.include(flat(basis(at[v])));
  });
}

Geometry seen_from(const Placement& placement, const Orbit& orbit, bool filled) {
  Device& device = placement.device();
  const std::size_t n = placement.points.size();
  const bool solid = placement.solid();
  const Basis basis = solid ? basis_of(orbit) : Basis{};
  const ClipPlane cutter = solid ? cutter_of(orbit, placement.half) : ClipPlane{};
  Geometry geometry{
      {device, n},
      placement.spacing.clone(),
      placement.edges,
      WAVECUT_BACKEND::box_of(placement.faces ? placement.faces->nodes : placement.points, basis),
      placement.directed};
  if (filled && placement.faces) geometry.cells = {placement.faces, basis, cutter};
  geometry.basis = basis;
  geometry.normals = placement.normals;
  if (placement.faces) geometry.periodic = {placement.faces, &placement.faces->periodic_edges};
  if (solid) geometry.depth = {device, n};
  const Vec3* points = placement.points.data();
  Vec2* positions = geometry.positions.data();
  float* depth = geometry.depth.data();
  float* spacing = geometry.spacing.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const Vec3 seen = basis(points[v]);
    positions[v] = flat(seen);
    if (solid) spacing[v] *= kForeshortening;
    if (solid) depth[v] = cutter.removes(points[v]) ? kCutAway : seen.z;
  });
  if (solid) {
    geometry.solidity = orbit.see_through && !geometry.cells ? 0 : placement.usual_spacing;
    WAVECUT_BACKEND::cast_shade(geometry);
  }
  device.synchronize();
  return geometry;
}

// Each vertex is a cone that points at the camera. One is hidden by how far it lies behind the
// nearest cone, so the picture is the same at every zoom.
void cast_shade(Geometry& geometry) {
  constexpr float kSlope = 1.6F;
  constexpr float kWidest = 10;  // cells of the grid
  const std::size_t n = geometry.positions.size();
  const bool hides = geometry.solidity > 0;
  const Box box = geometry.bounds;
  const float extent = std::max({box.high.x - box.low.x, box.high.y - box.low.y, 1e-6F});
  const int side = hides ? static_cast<int>(clamp(2.5F * extent / geometry.solidity, 16, 1024)) : 1;
  const float per_unit = static_cast<float>(side - 1) / extent;
  auto nearest =
      DeviceArray<std::uint64_t>::filled(geometry.device(), std::size_t{1} * side * side, 0xFF);
  geometry.light = {geometry.device(), n};
  std::uint64_t* front = nearest.data();
  const Vec2* at = geometry.positions.data();
  const float* depth = geometry.depth.data();
  const float* spacing = geometry.spacing.data();
  float* light = geometry.light.data();
  const Vec3* normals = geometry.normals ? geometry.normals->data() : nullptr;
  const Basis basis = geometry.basis;
  const auto step_of = [=] WAVECUT_HD(float x) {
    return static_cast<int>(clamp(x + 0.5F, 0, static_cast<float>(side - 1)));
  };
  // Of the vertices over one cell of the grid, the nearest one's cone covers the others'.
  auto tips = DeviceArray<std::uint64_t>::filled(geometry.device(), nearest.size(), 0xFF);
  std::uint64_t* tip = tips.data();
  for_each(hides ? n : 0, [=] WAVECUT_HD(std::size_t v) {
    if (depth[v] == kCutAway) return;
    const Vec2 centre = (at[v] - box.low) * per_unit;
    atomic_min(tip[step_of(centre.y) * side + step_of(centre.x)],
               pack(to_ordered(depth[v]), static_cast<VertexId>(v)));
  });
  for_each(tips.size(), [=] WAVECUT_HD(std::size_t cell) {
    const VertexId v = low_half(tip[cell]);
    if (v == kNoVertex) return;
    const Vec2 centre = (at[v] - box.low) * per_unit;
    const float radius = clamp(0.9F * spacing[v] / kForeshortening * per_unit, 0.75F, kWidest);
    for (int y = step_of(centre.y - radius); y <= step_of(centre.y + radius); ++y) {
      for (int x = step_of(centre.x - radius); x <= step_of(centre.x + radius); ++x) {
        const float away = length(Vec2{static_cast<float>(x), static_cast<float>(y)} - centre);
        if (away <= radius)
          atomic_min(front[y * side + x], pack(to_ordered(depth[v] + kSlope * away / per_unit), v));
      }
    }
  });
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    light[v] =
        depth[v] == kCutAway ? 0 : 1 - (hides ? 0.4F : 0.75F) * smooth_step(depth[v], -1.1F, 1);
    if (!hides || light[v] == 0) return;
    const Vec2 centre = (at[v] - box.low) * per_unit;
    // Measured from that vertex itself, or the grid would show as stripes.
    const VertexId cover = low_half(front[step_of(centre.y) * side + step_of(centre.x)]);
    if (cover == kNoVertex) return;
    // A face that is seen at a low angle lies behind its own nearer vertices, but not under them.
    if (const Vec3 normal = normals == nullptr ? Vec3{} : basis(normals[v]); normal.z < -0.02F) {
      const Vec2 beside = at[cover] - at[v];
      const Vec3 offset{beside.x, beside.y, depth[cover] - depth[v]};
      if (dot(offset, normal) < 0.3F * spacing[v] && length(offset) < 12 * spacing[v]) return;
    }
    const float behind = depth[v] - depth[cover] - kSlope * length(at[v] - at[cover]);
    light[v] *=
        1 - smooth_step(behind / fmaxf(spacing[v] / kForeshortening, 1 / per_unit), 0.55F, 1.1F);
  });
}

}  // namespace wavecut::WAVECUT_BACKEND
