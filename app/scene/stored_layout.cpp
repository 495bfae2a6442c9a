#include "app/scene/stored_layout.hpp"

#include "core/text.hpp"

namespace wavecut {

void expect_each(std::size_t count, std::size_t wanted, std::string_view what) {
  if (count != wanted)
    throw Error("it has {} {}, and needs {}", grouped(count), what, grouped(wanted));
}

Placed restore_placement(const StoredLayout& kept, LayoutSettings settings, const Engine& engine) {
  const Graph& graph = engine.graph();
  const std::size_t n = graph.vertex_count();
  settings.dimensions = std::max(settings.dimensions, 2);
  const std::size_t axes = settings.dimensions;
  expect_each(kept.points.size(), axes * n, "numbers in \"positions\"");
  std::vector<Vec3> points(n);
  for (std::size_t v = 0; v < n; ++v) {
    const float* at = &kept.points[axes * v];
    points[v] = {at[0], at[1], axes == 3 ? at[2] : 0};
  }
  Device& device = engine.device();
  if (kept.spacing.empty()) {
    return std::make_shared<Placement>(
        place(engine.on_device(), {device, points}, settings, engine.edge_list()));
  }
  expect_each(kept.spacing.size(), n, "numbers in \"room\"");
  const bool cells = settings.method == LayoutMethod::kCoordinates && graph.faces;
  const auto placement = std::make_shared<Placement>(
      DeviceArray<Vec3>(device, points), DeviceArray<float>(device, kept.spacing),
      engine.edge_list(), graph.directed(), settings, kept.half, kept.usual_spacing,
      cells ? place_by_coordinates(graph, engine.on_device(), engine.edge_list()).faces : nullptr,
      kept.origin, kept.scale, kept.edited);
  if (placement->solid())
    placement->normals = std::make_shared<DeviceArray<Vec3>>(
        find_normals(engine.on_device().edges, placement->points));
  return placement;
}

StoredLayout stored(const Placement& placement) {
  StoredLayout kept{{},
                    placement.spacing.download(),
                    placement.usual_spacing,
                    placement.half,
                    placement.origin,
                    placement.scale,
                    placement.edited};
  for (const Vec3 p : placement.points.download()) {
    kept.points.insert(kept.points.end(), {p.x, p.y});
    if (placement.solid()) kept.points.push_back(p.z);
  }
  return kept;
}

}  // namespace wavecut
