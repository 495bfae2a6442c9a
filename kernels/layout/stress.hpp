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

// 1 for its vertices, and 0 for the others.
WAVECUT_KERNEL(mark_component,
               DeviceArray<Weight>(const DeviceArray<VertexId>& component_of, VertexId component));

}  // namespace wavecut
