// What `make_graph` does on the host, for arcs that are on a device and should stay there.
#pragma once

#include "kernels/arrays/array_view.hpp"
#include "kernels/device/device_graph.hpp"

namespace wavecut {

// `values` is beside `arcs`, or empty.
WAVECUT_KERNEL(build_graph, DeviceGraph(const DeviceArray<Edge>& arcs, VertexId vertex_count,
                                        EdgeKind kind, const ArrayView& values, Notes& notes));

}  // namespace wavecut
