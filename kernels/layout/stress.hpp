// Stress majorisation over each vertex's edges and its distances to the pivots (after Ortmann,
// Klimenta and Brandes, 2016), with a pressure between near vertices (after Gansner, Hu and North's
// maxent-stress, 2013).
#pragma once

#include "kernels/layout/distances.hpp"

namespace wavecut {

struct StressStep {
  float pivots = 0;              // the weight of all pivots, where that of all edges is 1
  float pressure = 0;            // of the field
  float edge = 1;                // the length that edges want
  float stride = 1;              // the share of the way that a vertex goes
  VertexId first_component = 0;  // those before it stay
};

WAVECUT_KERNEL(relax_stress, void(const DeviceCsr& edges, const PivotDistances& table,
                                  const DeviceArray<Vec3>& points, const DeviceArray<Vec3>& field,
                                  StressStep step, DeviceArray<Vec3>& next));

// Stretches the largest component, so that its distances are about those in the graph.
WAVECUT_KERNEL(scale_to_distances, void(const PivotDistances& table, DeviceArray<Vec3>& points));

struct PivotPull {
  int step;     // chooses some of the pivots
  float share;  // of the way
};

// Moves a component's `members` towards distances from the pivots that are in proportion to those
// in the graph. `all` has the places of all vertices, and `own` those of the members.
WAVECUT_KERNEL(follow_pivots,
               void(const PivotDistances& table, VertexId component, const DeviceArray<Vec3>& all,
                    const DeviceArray<VertexId>& members, PivotPull pull, DeviceArray<Vec3>& own));

// A `PlanarMesh` without its points.
struct DeviceTriangles {
  DeviceArray<VertexId> left_corners;
  DeviceArray<std::uint8_t> classes;
  std::uint8_t last_class;
};

// Moves each vertex as far towards where it is `wanted` as flattens none of its triangles.
WAVECUT_KERNEL(move_without_folding,
               void(const DeviceCsr& edges, const DeviceTriangles& triangles,
                    const DeviceArray<Vec3>& wanted, DeviceArray<Vec3>& points));

// 1 for its vertices, and 0 for the others.
WAVECUT_KERNEL(mark_component,
               DeviceArray<Weight>(const DeviceArray<VertexId>& component_of, VertexId component));

}  // namespace wavecut
