// Checking rows that no reader of ours has made.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

// The first vertex whose offsets fall or pass the entries, or whose row holds itself or a vertex
// that is not there; else `kNoVertex`.
WAVECUT_KERNEL(first_bad_row, VertexId(const DeviceCsr& csr));

}  // namespace wavecut
