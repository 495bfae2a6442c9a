#include "kernels/layout/springs.hpp"

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/draw/disc_sizes.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

constexpr float kUnit = 1 << 16;

// Two's complement, so that unsigned sums hold negative numbers.
WAVECUT_HD std::uint64_t fixed(float value) {
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(value * kUnit));
}
WAVECUT_HD float unfixed(std::uint64_t value) {
  return static_cast<float>(static_cast<std::int64_t>(value)) / kUnit;
}

void add_pulls(const LevelGraph& level, EdgePull pull, Bodies& bodies) {
  const LevelView graph = level.view();
  const VertexId n = level.vertex_count();
  const Vec3* at = bodies.points.data();
  Pull* pulls = bodies.pulls.data();
  for_each_run(level.entries, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    Pull sum{};
    walk_entries(graph.offsets, n, begin, end, [&](VertexId u, EdgeId e) {
      const Vec2 offset = flat(at[graph.targets[e]]) - flat(at[u]);
      const float span = sqrtf(dot(offset, offset) + 1e-4F);
      const float stiffness = static_cast<float>(graph.edge_weight(e)) *
                              (pull == EdgePull::kRoot ? 1 / sqrtf(span) : span);
      sum = {sum.x + fixed(offset.x * stiffness), sum.y + fixed(offset.y * stiffness),
             sum.stiffness + fixed(stiffness)};
      if (e + 1 < end && e + 1 < graph.offsets[u + 1]) return;
      if (graph.offsets[u] >= begin && graph.offsets[u + 1] <= end) {
        pulls[u] = sum;
      } else {
        atomic_add(pulls[u].x, sum.x);
        atomic_add(pulls[u].y, sum.y);
        atomic_add(pulls[u].stiffness, sum.stiffness);
      }
      sum = {};
    });
  });
}

}  // namespace

Extract extract_component(const DeviceCsr& edges, const DeviceArray<VertexId>& component_of,
                          VertexId component, Weight own_mass) {
  Device& device = edges.device();
  const VertexId* of = component_of.data();
  DeviceArray<VertexId> members = select<VertexId>(
      device, component_of.size(), [=] WAVECUT_HD(std::size_t v) { return of[v] == component; },
      [] WAVECUT_HD(std::size_t v) { return static_cast<VertexId>(v); });
  const std::size_t n = members.size();
  DeviceArray<VertexId> numbers(device, component_of.size());
  Extract part{
      {DeviceArray<std::uint32_t>::filled(device, n + 1, 0)}, std::move(members), {device, n}};
  const VertexId* member = part.members.data();
  const EdgeId* offsets = edges.offsets.data();
  const VertexId* targets = edges.targets.data();
  VertexId* number = numbers.data();
  std::uint32_t* starts = part.graph.offsets.data();
  Weight* masses = part.masses.data();
  for_each(n, [=] WAVECUT_HD(std::size_t i) {
    number[member[i]] = static_cast<VertexId>(i);
    starts[i] = static_cast<std::uint32_t>(offsets[member[i] + 1] - offsets[member[i]]);
    masses[i] = starts[i] + own_mass;
  });
  scan32(part.graph.offsets);
  part.graph.entry_weight = part.graph.entries = part.graph.offsets.download_at(n);
  part.graph.total_weight = n;
  part.graph.own_targets = {device, part.graph.entries};
  VertexId* own = part.graph.own_targets.data();
  part.graph.targets = own;
  for_each_entry(part.graph.offsets, part.graph.entries, [=] WAVECUT_HD(VertexId i, EdgeId e) {
    own[e] = number[targets[offsets[member[i]] + (e - starts[i])]];
  });
  return part;
}

DeviceArray<Weight> merge_masses(const LevelGraph& coarse, const DeviceArray<Weight>& finer) {
  auto merged = DeviceArray<Weight>::filled(coarse.device(), coarse.vertex_count(), 0);
  Weight* sums = merged.data();
  const Weight* masses = finer.data();
  const VertexId* into = coarse.of_finer.data();
  for_each(finer.size(), [=] WAVECUT_HD(std::size_t v) { atomic_add(sums[into[v]], masses[v]); });
  return merged;
}

void strengthen_groups(Extract& part, const DeviceArray<VertexId>& group_of, Weight weight) {
  LevelGraph& graph = part.graph;
  graph.edge_weights = {graph.device(), graph.entries};
  auto total = DeviceArray<std::uint64_t>::filled(graph.device(), 1, 0);
  std::uint64_t* sum = total.data();
  Weight* weights = graph.edge_weights.data();
  const LevelView rows = graph.view();
  const VertexId* group = group_of.data();
  const VertexId* member = part.members.data();
  for_each(part.members.size(), [=] WAVECUT_HD(std::size_t v) {
    std::uint64_t own = 0;
    for (EdgeId e = rows.offsets[v]; e < rows.offsets[v + 1]; ++e)
      own += weights[e] = group[member[v]] == group[member[rows.targets[e]]] ? weight : 1;
    atomic_add(*sum, own);
  });
  graph.entry_weight = total.download_at(0);
}

DeviceArray<VertexId> first_members(const LevelGraph& coarse, const DeviceArray<VertexId>& finer) {
  auto firsts = DeviceArray<VertexId>::filled(coarse.device(), coarse.vertex_count(), 0xFF);
  VertexId* first = firsts.data();
  const VertexId* numbers = finer.data();
  const VertexId* into = coarse.of_finer.data();
  for_each(finer.size(), [=] WAVECUT_HD(std::size_t v) { atomic_min(first[into[v]], numbers[v]); });
  return firsts;
}

DeviceArray<Vec3> spread_out(const DeviceArray<VertexId>& origins, const DeviceArray<Vec3>& points,
                             float spread, std::uint32_t salt) {
  DeviceArray<Vec3> starts(origins.device(), origins.size());
  Vec3* out = starts.data();
  const Vec3* at = points.data();
  const VertexId* origin = origins.data();
  for_each(starts.size(), [=] WAVECUT_HD(std::size_t i) {
    const auto v = static_cast<VertexId>(i);
    const Vec2 offset = heading(kTau * noise(salt, v)) * (spread * sqrtf(noise(~salt, v)));
    out[v] = Vec3{offset.x, offset.y, 0} + at[origin[v]];
  });
  return starts;
}

void draw_in(DeviceArray<Vec3>& points, Box body) {
  const Vec2 centre = (body.low + body.high) * 0.5F;
  const Vec2 half = (body.high - body.low) * 0.5F + Vec2{1e-6F, 1e-6F};
  Vec3* at = points.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
    const Vec2 offset = flat(at[v]) - centre;
    const float out = length(Vec2{offset.x / half.x, offset.y / half.y});
    if (out <= 1) return;
    const Vec2 nearer = centre + offset * ((1 + 0.16F * log1pf((out - 1) / 0.16F)) / out);
    at[v] = {nearer.x, nearer.y, 0};
  });
}

DeviceArray<Vec3> part_discs(const LevelGraph& level, const DeviceArray<Vec3>& points,
                             float radius) {
  const VertexId n = level.vertex_count();
  DeviceArray<float> sizes(level.device(), n);
  DeviceArray<Vec3> moved(level.device(), n);
  float* radii = sizes.data();
  Vec3* out = moved.data();
  const Vec3* at = points.data();
  const LevelView graph = level.view();
  const float per_edge = kAreaPerMean * static_cast<float>(n) / static_cast<float>(level.entries);
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    radii[v] = radius * sqrtf(kBaseArea + per_edge * static_cast<float>(graph.degree(v)));
  });
  for_each(
      n,
      [=] WAVECUT_HD(std::size_t v) {
        Vec3 push{};
        for (VertexId u = 0; u < n; ++u) {
          const Vec3 offset = at[v] - at[u];
          const float wanted = radii[v] + radii[u];
          if (dot(offset, offset) < wanted * wanted)
            push = push + offset * ((wanted / (length(offset) + 1e-9F) - 1) * radii[u] / wanted);
        }
        out[v] = at[v] + push * fminf(1, radius / (length(push) + 1e-9F));
      },
      256);
  return moved;
}

void move_bodies(const LevelGraph& level, const DeviceArray<Weight>& masses,
                 const DeviceArray<Vec3>& field, ForceStep step, Bodies& bodies) {
  add_pulls(level, step.pull, bodies);
  Vec3* at = bodies.points.data();
  Vec2* velocities = bodies.velocities.data();
  Pull* pulls = bodies.pulls.data();
  const Weight* mass = masses.data();
  const Vec3* pushes = field.data();
  for_each(bodies.points.size(), [=] WAVECUT_HD(std::size_t v) {
    constexpr float kMomentum = 0.7F;
    const auto m = static_cast<float>(mass[v]);
    const Vec2 force = Vec2{unfixed(pulls[v].x), unfixed(pulls[v].y)} +
                       (flat(pushes[v]) * step.repulsion - flat(at[v]) * step.gravity) * m;
    const float stiffness =
        unfixed(pulls[v].stiffness) + (pushes[v].z * step.repulsion + step.gravity) * m;
    Vec2 move = velocities[v] * kMomentum + force * (0.7F / stiffness);
    if (const float span = length(move); span > step.longest) move = move * (step.longest / span);
    velocities[v] = move;
    at[v] = at[v] + Vec3{move.x, move.y, 0};
    pulls[v] = {};
  });
}

void put_back(const DeviceArray<Vec3>& points, const DeviceArray<VertexId>& members,
              DeviceArray<Vec3>& all) {
  const Vec3* at = points.data();
  const VertexId* member = members.data();
  Vec3* out = all.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t i) { out[member[i]] = at[i]; });
}

}  // namespace wavecut::WAVECUT_BACKEND
