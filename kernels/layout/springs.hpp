// The per-vertex and per-edge steps of the force layout.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/layout/repulsion.hpp"
#include "kernels/multilevel/level.hpp"

namespace wavecut {

struct Extract {
  LevelGraph graph;  // without weights
  DeviceArray<VertexId> members;
  DeviceArray<Weight> masses;  // degree + 1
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

struct ForceStep {
  float repulsion;
  float gravity;
  float longest;  // move
};

WAVECUT_KERNEL(extract_component,
               Extract(const DeviceCsr& edges, const DeviceArray<VertexId>& component_of,
                       VertexId component));

WAVECUT_KERNEL(merge_masses,
               DeviceArray<Weight>(const LevelGraph& coarse, const DeviceArray<Weight>& finer));

// Each vertex within `spread` of its coarse one, or of the origin if there is no `coarse` level.
WAVECUT_KERNEL(spread_out, DeviceArray<Vec3>(const LevelGraph& level, const LevelGraph* coarse,
                                             const DeviceArray<Vec3>& coarse_points, float spread,
                                             std::uint32_t salt));

WAVECUT_KERNEL(move_bodies, void(const LevelGraph& level, const DeviceArray<Weight>& masses,
                                 const DeviceArray<Vec3>& field, ForceStep step, Bodies& bodies));

// `all[members[i]] = points[i]`.
WAVECUT_KERNEL(put_back, void(const DeviceArray<Vec3>& points, const DeviceArray<VertexId>& members,
                              DeviceArray<Vec3>& all));

}  // namespace wavecut
