// Where each vertex is drawn.
#pragma once

#include "core/graph/components.hpp"
#include "core/progress.hpp"
#include "core/vec.hpp"
#include "kernels/device/device_graph.hpp"

namespace wavecut {

// The graph's own coordinates if it has any, seen from a fixed angle if they are 3D; otherwise
// PivotMDS.
DeviceArray<Vec2> lay_out(const Graph& graph, const DeviceGraph& on_device,
                          const Components& components, Progress& progress);

}  // namespace wavecut
