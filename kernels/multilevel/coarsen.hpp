// Making the levels of a hierarchy.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/multilevel/level.hpp"

namespace wavecut {

// With each vertex's first weight. Weights are scaled down if their sum needs it.
WAVECUT_KERNEL(finest_level, LevelGraph(const DeviceGraph& graph));

// Each vertex's mate; itself if it stays alone.
WAVECUT_KERNEL(match_vertices, DeviceArray<VertexId>(const LevelGraph& level, std::uint32_t salt));

WAVECUT_KERNEL(contract, LevelGraph(const LevelGraph& level, const DeviceArray<VertexId>& mates));

// `values[indices[i]]` for each i.
WAVECUT_KERNEL(gather, DeviceArray<std::uint32_t>(const DeviceArray<std::uint32_t>& values,
                                                  const DeviceArray<std::uint32_t>& indices));

}  // namespace wavecut
