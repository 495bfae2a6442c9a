#include "kernels/layout/layout.hpp"

#include <algorithm>

#include "kernels/layout/pivot_mds.hpp"

namespace wavecut {
namespace {

std::vector<Vec2> flatten(const std::vector<Vec3>& points) {
  const bool flat = std::ranges::all_of(points, [&](Vec3 p) { return p.z == points.front().z; });
  // Angles at which a lattice's rows don't hide one another.
  const Vec2 yaw = heading(0.47F);
  const Vec2 pitch = heading(0.36F);
  std::vector<Vec2> flattened;
  flattened.reserve(points.size());
  for (const Vec3 p : points) {
    const float depth = p.x * yaw.y + p.y * yaw.x;
    flattened.push_back(flat ? Vec2{p.x, p.y}
                             : Vec2{p.x * yaw.x - p.y * yaw.y, p.z * pitch.x + depth * pitch.y});
  }
  return flattened;
}

}  // namespace

DeviceArray<Vec2> lay_out(const Graph& graph, const DeviceGraph& on_device,
                          const Components& components, Progress& progress) {
  if (!graph.coordinates.empty()) return {on_device.device(), flatten(graph.coordinates)};
  return pivot_mds(on_device, components, progress);
}

}  // namespace wavecut
