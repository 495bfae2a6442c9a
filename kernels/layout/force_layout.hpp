// A multilevel force layout. Vertices repel in proportion to their degrees, as in ForceAtlas2
// (Jacomy and others, 2014), which keeps leaves near their hubs.
#pragma once

#include <functional>

#include "core/graph/communities.hpp"
#include "kernels/layout/distances.hpp"
#include "kernels/layout/springs.hpp"

namespace wavecut {

struct ForceModel {
  EdgePull pull;
  Weight own_mass;  // of a vertex, beside its degree
  float gravity;
  float pivots;                              // how much its distances in the graph count
  int steps;                                 // on the finest level
  bool is_final;                             // so that it is tidied for the eye
  const Communities* communities = nullptr;  // whose edges pull harder
};

inline constexpr ForceModel kNetworkForces{EdgePull::kRoot, 12, 0.06F, 0.028F, 280, true};
// It only opens the folds of a sparse graph, for the stress method to go on from.
inline constexpr ForceModel kUnfoldingForces{EdgePull::kSquare, 1, 0, 0, 50, false};

// Masses and weights are summed in 31 bits.
inline bool fits_force_layout(const DeviceGraph& graph) {
  return graph.edges.entry_count() + EdgeId{kNetworkForces.own_mass} * graph.vertex_count() <
         1U << 31;
}

// The edges that a step must touch for more than one core to pay.
inline constexpr double kParallelWork = 1e6;

// As many steps, up to `most`, as a few seconds allow when each touches `work` edges.
int steps_for(const Device& device, double work, int most);

struct ForceRequest {
  const DeviceCsr& edges;
  const PivotDistances& table;
  VertexId component;  // which must have an edge
  ForceModel model;
  std::uint32_t seed;
};

// Starts from the component's points, and replaces them.
void force_layout(const ForceRequest& request, DeviceArray<Vec3>& points, Progress& progress,
                  const std::function<void()>& stepped);

}  // namespace wavecut
