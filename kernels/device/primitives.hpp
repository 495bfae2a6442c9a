// Scans and sorts. They come from Thrust and CUB, which are slow to compile, so they stand apart.
#pragma once

#include "kernels/device/device_array.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

// Exclusive prefix sums, in place.
WAVECUT_KERNEL(scan32, void(DeviceArray<std::uint32_t>& values));
WAVECUT_KERNEL(scan64, void(DeviceArray<std::uint64_t>& values));

WAVECUT_KERNEL(sort_keys, void(DeviceArray<std::uint64_t>& keys));

// Sorts each row of a CSR array on its own.
WAVECUT_KERNEL(sort_rows, void(DeviceArray<std::uint32_t>& entries,
                               const DeviceArray<std::uint32_t>& offsets));

}  // namespace wavecut
