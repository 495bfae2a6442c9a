// The per-vertex and per-edge steps of the force layout.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/layout/repulsion.hpp"
#include "kernels/multilevel/level.hpp"

namespace wavecut {

struct Extract {
  LevelGraph graph;
  DeviceArray<VertexId> members;
  DeviceArray<Weight> masses;

  [[nodiscard]] Device& device() const { return members.device(); }
};

// The edges' pull on a vertex, in fixed point, since the order of a coarse row depends on timing.
struct Pull {
  std::uint64_t x;
  std::uint64_t y;
  std::uint64_t stiffness;
};

struct Bodies {
  DeviceArray<Vec3> points;
  DeviceArray<Vec2> velocities;
  DeviceArray<Pull> pulls;

  explicit Bodies(DeviceArray<Vec3> start)
      : points(std::move(start)),
        velocities(DeviceArray<Vec2>::filled(points.device(), points.size(), 0)),
        pulls(DeviceArray<Pull>::filled(points.device(), points.size(), 0)) {}
};

// Of an edge's length. The root is between a spring, which makes one ball of a social network, and
// Noack's LinLog, which parts its communities but draws long whiskers.
enum class EdgePull : std::uint8_t { kRoot, kSquare };

struct ForceStep {
  EdgePull pull;
  float repulsion;
  float gravity;
  float longest;  // move
};

WAVECUT_KERNEL(extract_component,
               Extract(const DeviceCsr& edges, const DeviceArray<VertexId>& component_of,
                       VertexId component, Weight own_mass));

// Edges within a group get that weight, and the others 1.
WAVECUT_KERNEL(strengthen_groups,
               void(Extract& part, const DeviceArray<VertexId>& group_of, Weight weight));

// For each vertex of `coarse`, the first of the `finer` vertices' numbers that it has merged.
WAVECUT_KERNEL(first_members,
               DeviceArray<VertexId>(const LevelGraph& coarse, const DeviceArray<VertexId>& finer));

WAVECUT_KERNEL(merge_masses,
               DeviceArray<Weight>(const LevelGraph& coarse, const DeviceArray<Weight>& finer));

// Vertex v starts within `spread` of `points[origins[v]]`.
WAVECUT_KERNEL(spread_out, DeviceArray<Vec3>(const DeviceArray<VertexId>& origins,
                                             const DeviceArray<Vec3>& points, float spread,
                                             std::uint32_t salt));

WAVECUT_KERNEL(move_bodies, void(const LevelGraph& level, const DeviceArray<Weight>& masses,
                                 const DeviceArray<Vec3>& field, ForceStep step, Bodies& bodies));

// What lies outside the ellipse in that box comes most of the way back to it.
WAVECUT_KERNEL(draw_in, void(DeviceArray<Vec3>& points, Box body));

// Pushes discs off one another, whose areas grow with degree. A usual one has that `radius`. It
// compares all pairs.
WAVECUT_KERNEL(part_discs, DeviceArray<Vec3>(const LevelGraph& level,
                                             const DeviceArray<Vec3>& points, float radius));

// `all[members[i]] = points[i]`.
WAVECUT_KERNEL(put_back, void(const DeviceArray<Vec3>& points, const DeviceArray<VertexId>& members,
                              DeviceArray<Vec3>& all));

}  // namespace wavecut
