// PivotMDS (Brandes and Pich, 2006), from our own BFS.
#pragma once

#include "core/graph/components.hpp"
#include "core/progress.hpp"
#include "kernels/layout/distances.hpp"

namespace wavecut {

struct PivotMds {
  PivotDistances table;
  DeviceArray<PivotTerm> terms{};  // that give positions in units of one edge

  // What they tell of the graph.
  bool small_world = false;  // everything is a few steps from everything else
  double thickness = 0;      // the largest component's third axis over its first
  double skew = 0;           // the highest degree over the mean
};

PivotMds pivot_mds(const DeviceGraph& graph, const Components& components, std::uint32_t seed,
                   Progress& progress);

}  // namespace wavecut
