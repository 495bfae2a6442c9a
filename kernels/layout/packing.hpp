// Setting a layout's components side by side.
#pragma once

#include "core/vec.hpp"
#include "kernels/device/device_array.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

// The largest keeps its size and place. The others stand in columns at its right, or under it if it
// is flat, each with an area that follows its vertex count; specks and isolated vertices get less.
WAVECUT_KERNEL(pack_components, DeviceArray<Vec3>(const DeviceArray<Vec3>& points,
                                                  const DeviceArray<VertexId>& component_of,
                                                  const std::vector<VertexId>& sizes));

}  // namespace wavecut
