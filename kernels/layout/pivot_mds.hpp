// PivotMDS (Brandes and Pich, 2006), from our own BFS.
#pragma once

#include "core/graph/components.hpp"
#include "core/progress.hpp"
#include "core/vec.hpp"
#include "kernels/device/device_graph.hpp"

namespace wavecut {

// Each component is laid out alone, and the smaller ones are packed beside the largest.
DeviceArray<Vec2> pivot_mds(const DeviceGraph& graph, const Components& components,
                            Progress& progress);

}  // namespace wavecut
