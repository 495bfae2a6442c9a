#include "kernels/layout/force_layout.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "core/tasks.hpp"
#include "kernels/draw/disc_sizes.hpp"
#include "kernels/draw/placement.hpp"
#include "kernels/layout/stress.hpp"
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

// A few long chains would leave the body of a network small in its frame.
void shorten_whiskers(DeviceArray<Vec3>& points) {
  constexpr std::size_t kSampled = 2000;
  std::vector<VertexId> chosen(kSampled);
  for (std::size_t i = 0; i < kSampled; ++i)
    chosen[i] = static_cast<VertexId>(i * points.size() / kSampled);
  std::vector<Vec3> sample = spread_out({points.device(), chosen}, points, 0, 0).download();
  const auto middle = [&](float Vec3::* axis) {
    std::ranges::sort(sample, {}, axis);
    return std::pair(sample[kSampled / 50].*axis, sample[kSampled - kSampled / 50].*axis);
  };
  const auto [left, right] = middle(&Vec3::x);
  const auto [bottom, top] = middle(&Vec3::y);
  draw_in(points, {{left, bottom}, {right, top}});
}

void clear_overlaps(const LevelGraph& graph, DeviceArray<Vec3>& points) {
  constexpr int kSteps = 30;
  const float radius = 0.17F * equal_room(box_of(points, {}), points.size());
  for (int step = 0; step < kSteps; ++step) points = part_discs(graph, points, radius);
}

}  // namespace

int steps_for(const Device& device, double work, int most) {
  constexpr double kFewest = 30;
  const double budget = device.backend() == Backend::kCuda ? 2e10 : 1.5e8;
  return static_cast<int>(std::clamp(budget / work, kFewest, static_cast<double>(most)));
}

void force_layout(const ForceRequest& request, DeviceArray<Vec3>& points, Progress& progress,
                  const std::function<void()>& stepped) {
  constexpr VertexId kCoarsest = 50;
  constexpr VertexId kMostOnHost = 4096;
  const auto& [edges, table, component, model, seed] = request;
  Device& device = edges.device();
  Extract part = extract_component(edges, table.component_of, component, model.own_mass);
  if (model.communities != nullptr)
    strengthen_groups(part, {device, model.communities->of_vertex}, 3);
  // With this, the mean edge comes out about 1 long.
  const double mass = part.graph.entries + 1.0 * model.own_mass * part.graph.vertex_count();
  const auto repulsion =
      static_cast<float>(static_cast<double>(part.graph.entry_weight) / (mass * mass));
  const auto gravity = static_cast<float>(model.gravity * repulsion * mass);
  Hierarchy hierarchy(std::move(part.graph), seed);
  const std::size_t top = hierarchy.shrink_to(kCoarsest, progress);
  std::vector<DeviceArray<Weight>> masses;
  masses.push_back(std::move(part.masses));
  DeviceArray<VertexId> firsts = part.members.clone();
  for (std::size_t level = 1; level <= top; ++level) {
    masses.push_back(merge_masses(hierarchy[level], masses.back()));
    firsts = first_members(hierarchy[level], firsts);
  }

  DeviceArray<Vec3> coarser;
  for (std::size_t level = top + 1; level-- > 0;) {
    const LevelGraph& graph = hierarchy[level];
    const VertexId n = graph.vertex_count();
    Bodies bodies(spread_out(level == top ? firsts : hierarchy[level + 1].of_finer,
                             level == top ? points : coarser, 1 / std::sqrt(static_cast<float>(n)),
                             scramble(seed, n)));
    Repulsion field(device, n, n);
    const double work = graph.entries + 40.0 * n;
    const SerialIf serial(work < kParallelWork);
    const int steps =
        level == 0 ? steps_for(device, work, model.steps) : steps_for(device, 6 * work, 120);
    for (int step = 0; step < steps; ++step) {
      const float done = static_cast<float>(step) / static_cast<float>(steps);
      progress.advance(level == 0 ? 0.4 + 0.6 * done
                                  : 0.4 * (static_cast<double>(top - level) + done) /
                                        static_cast<double>(top));
      if (step == steps / 3 && n <= kMostOnHost) level_out(bodies.points);
      repel(field, bodies.points, masses[level], field.levels, scramble(seed, step));
      move_bodies(graph, masses[level], field.field,
                  {model.pull, repulsion, gravity, 0.5F * (1 - done) * (1 - done) + 0.002F},
                  bodies);
      if (level > 0) continue;
      if (model.pivots > 0 && step > 0)
        follow_pivots(table, component, points, part.members, {step, model.pivots}, bodies.points);

      put_back(bodies.points, part.members, points);
      stepped();
    }
    coarser = std::move(bodies.points);
  }
  if (!model.is_final) return;
  if (coarser.size() >= 200) shorten_whiskers(coarser);
  if (coarser.size() <= kMostKeptApart) clear_overlaps(hierarchy[0], coarser);
  put_back(coarser, part.members, points);
}

}  // namespace wavecut
