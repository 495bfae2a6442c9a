// A multilevel force layout. Vertices repel in proportion to their degrees, as in ForceAtlas2
// (Jacomy and others, 2014), which keeps leaves near their hubs and parts the communities.
#pragma once

#include <functional>

#include "core/progress.hpp"
#include "kernels/layout/springs.hpp"

namespace wavecut {

// Masses and weights are summed in 31 bits.
inline bool fits_force_layout(const DeviceGraph& graph) {
  return graph.edges.entry_count() + graph.vertex_count() < 1U << 31;
}

// The edges that a step must touch for more than one core to pay.
inline constexpr double kParallelWork = 1e6;

// As many steps, up to `most`, as a few seconds allow when each touches `work` edges.
int steps_for(const Device& device, double work, int most);

// Replaces the points of one component, which must have an edge.
void force_layout(const DeviceCsr& edges, const DeviceArray<VertexId>& component_of,
                  VertexId component, std::uint32_t seed, DeviceArray<Vec3>& points,
                  Progress& progress, const std::function<void()>& stepped);

}  // namespace wavecut
