#include "kernels/layout/force_layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "core/tasks.hpp"
#include "kernels/multilevel/hierarchy.hpp"

namespace wavecut {

namespace {

// Turns the longest axis across, to suit a screen.
void level_out(DeviceArray<Vec3>& on_device) {
  std::vector<Vec3> points = on_device.download();
  Vec2 doubled{0, 0};  // the sum of each point squared, as a complex number
  for (const Vec3 p : points) doubled = doubled + Vec2{p.x * p.x - p.y * p.y, 2 * p.x * p.y};
  const Vec2 axis = heading(std::atan2(doubled.y, doubled.x) / 2);
  for (Vec3& p : points) p = {dot(flat(p), axis), dot(flat(p), Vec2{-axis.y, axis.x}), 0};
  on_device = {on_device.device(), points};
}

}  // namespace

int steps_for(const Device& device, double work, int most) {
  constexpr double kFewest = 30;
  const double budget = device.backend() == Backend::kCuda ? 2e10 : 1.5e8;
  return static_cast<int>(std::clamp(budget / work, kFewest, static_cast<double>(most)));
}

void force_layout(const DeviceCsr& edges, const DeviceArray<VertexId>& component_of,
                  VertexId component, std::uint32_t seed, DeviceArray<Vec3>& points,
                  Progress& progress, const std::function<void()>& stepped) {
  constexpr VertexId kCoarsest = 24;
  constexpr VertexId kMostOnHost = 4096;
  Device& device = edges.device();
  Extract part = extract_component(edges, component_of, component);
  // With this, the mean edge comes out about 1 long.
  const double mass = static_cast<double>(part.graph.entries) + part.graph.vertex_count();
  const auto repulsion = static_cast<float>(part.graph.entries / (mass * mass));
  const auto gravity = static_cast<float>(0.04 * repulsion * mass);
  Hierarchy hierarchy(std::move(part.graph), seed);
  const std::size_t top = hierarchy.shrink_to(kCoarsest, progress);
  std::vector<DeviceArray<Weight>> masses;
  masses.push_back(std::move(part.masses));
  while (masses.size() <= top)
    masses.push_back(merge_masses(hierarchy[masses.size()], masses.back()));

  DeviceArray<Vec3> coarser;
  for (std::size_t level = top + 1; level-- > 0;) {
    const LevelGraph& graph = hierarchy[level];
    const VertexId n = graph.vertex_count();
    const float spread = level == top ? 2 : 1 / std::sqrt(static_cast<float>(n));
    Bodies bodies(spread_out(graph, level == top ? nullptr : &hierarchy[level + 1], coarser, spread,
                             scramble(seed, n)));
    Repulsion field(device, n, n);
    const double work = graph.entries + 40.0 * n;
    const SerialIf serial(work < kParallelWork);
    const int steps = level == 0 ? steps_for(device, work, 400) : steps_for(device, 6 * work, 120);
    for (int step = 0; step < steps; ++step) {
      const float done = static_cast<float>(step) / static_cast<float>(steps);
      progress.advance(level == 0 ? 0.4 + 0.6 * done
                                  : 0.4 * (static_cast<double>(top - level) + done) /
                                        static_cast<double>(top));
      if (step == steps / 3 && n <= kMostOnHost) level_out(bodies.points);
      repel(field, bodies.points, masses[level], field.levels, scramble(seed, step));
      move_bodies(graph, masses[level], field.field,
                  {repulsion, gravity, 0.5F * (1 - done) * (1 - done) + 0.002F}, bodies);
      if (level > 0) continue;
      put_back(bodies.points, part.members, points);
      stepped();
    }
    coarser = std::move(bodies.points);
  }
}

}  // namespace wavecut
