#include "kernels/draw/cutaway.hpp"

#include "kernels/device/ordered_box.hpp"
#include "kernels/draw/placement.hpp"

namespace wavecut::WAVECUT_BACKEND {

namespace {

std::shared_ptr<const Layers> within_both(const Layers& first, const Layers& second) {
  const auto both = std::make_shared<Layers>(first.clone());
  std::uint8_t* layers = both->data();
  const std::uint8_t* other = second.data();
  for_each(first.size(), [=] WAVECUT_HD(std::size_t v) {
    if (other[v] == kOutside) layers[v] = kOutside;
  });
  return both;
}

}  // namespace

Layers layers_by_part(const DeviceParts& parts, std::span<const std::uint8_t> of_part) {
  const Layers uploaded(parts.device(), of_part);
  Layers result(parts.device(), parts.of_vertex.size());
  const std::uint8_t* layer_of = uploaded.data();
  const PartId* part_of = parts.of_vertex.data();
  std::uint8_t* layers = result.data();
  for_each(result.size(), [=] WAVECUT_HD(std::size_t v) { layers[v] = layer_of[part_of[v]]; });
  parts.device().synchronize();
  return result;
}

Layers cut_away_before(const Geometry& geometry, const DeviceParts& parts, PartId part,
                       std::uint8_t mark) {
  const std::size_t n = geometry.positions.size();
  const Basis basis = geometry.basis;
  const Vec2* at = geometry.positions.data();
  const float* depth = geometry.depth.data();
  const float* spacing = geometry.spacing.data();
  const PartId* part_of = parts.of_vertex.data();
  const std::uint8_t* marks = parts.marks.data();
  const auto wanted = [=]
      WAVECUT_HD(std::size_t v) { return part_of[v] == part && (marks[v] & mark) == mark; };
  // In space, with each axis turned towards the camera.
  const auto nearness = [=] WAVECUT_HD(std::size_t v) {
    const Vec3 p = basis.right * at[v].x + basis.up * at[v].y + basis.away * depth[v];
    return Vec3{basis.away.x > 0 ? -p.x : p.x, basis.away.y > 0 ? -p.y : p.y,
                basis.away.z > 0 ? -p.z : p.z};
  };
  auto walls = DeviceArray<std::uint32_t>::filled(geometry.device(), 3, 0xFF);
  std::uint32_t* wall = walls.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    if (!wanted(v) || depth[v] == kCutAway) return;
    const Vec3 p = nearness(v);
    const float margin = 0.7F * spacing[v];
    atomic_min(wall[0], to_ordered(p.x - margin));
    atomic_min(wall[1], to_ordered(p.y - margin));
    atomic_min(wall[2], to_ordered(p.z - margin));
  });
  Layers result(geometry.device(), n);
  std::uint8_t* layers = result.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const Vec3 p = nearness(v);
    const bool before =
        to_ordered(p.x) > wall[0] && to_ordered(p.y) > wall[1] && to_ordered(p.z) > wall[2];
    layers[v] = before && !wanted(v) ? kOutside : 0;
  });
  geometry.device().synchronize();
  return result;
}

Geometry showing_only(const Geometry& geometry, const std::shared_ptr<const Layers>& shown,
                      bool fit) {
  const std::size_t n = geometry.positions.size();
  Geometry result{geometry.positions.clone(),
                  geometry.spacing.clone(),
                  geometry.edges,
                  geometry.bounds,
                  geometry.directed,
                  geometry.depth.clone(),
                  {},
                  geometry.solidity,
                  geometry.cells};
  result.fold = geometry.fold;
  result.blocks = geometry.blocks.clone();
  result.basis = geometry.basis;
  result.normals = geometry.normals;
  result.periodic = geometry.periodic;
  // A cell is no vertex of a nodal graph, so it cannot be left out by itself.
  if (result.cells && result.cells->faces->nodal) result.cells.reset();
  if (result.cells)
    result.cells->shown = result.cells->shown ? within_both(*result.cells->shown, *shown) : shown;
  const std::uint8_t* layers = shown->data();
  const Vec2* at = result.positions.data();
  const float* spacing = result.spacing.data();
  const Box around =
      bounds_of(geometry.device(), fit ? n : 0, [=] WAVECUT_HD(std::size_t v, OrderedBox& box) {
        if (layers[v] == kOutside) return;
        const Vec2 margin = Vec2{1.5F, 1.5F} * spacing[v];
        box.include(at[v] - margin);
        box.include(at[v] + margin);
      });
  if (around.low.x <= around.high.x) result.bounds = around;
  const bool solid = !result.depth.empty();
  if (!solid) result.light = {geometry.device(), n};
  float* depth = result.depth.data();
  float* light = result.light.data();
  const float* before = geometry.light.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    if (!solid) light[v] = layers[v] == kOutside ? 0 : (before == nullptr ? 1 : before[v]);
    if (solid && layers[v] == kOutside) depth[v] = kCutAway;
  });
  if (solid) WAVECUT_BACKEND::cast_shade(result);
  return result;
}

}  // namespace wavecut::WAVECUT_BACKEND
