// The CUDA side of `Device`, and how a failed CUDA call becomes an exception.
#pragma once

#include <cuda_runtime_api.h>

#include "kernels/device/device.hpp"

namespace wavecut {

// On the first card that is visible.
std::unique_ptr<Device> make_cuda_device();

// Throws a `DeviceFault`. `doing` completes "CUDA failed while ...".
void check_cuda(cudaError_t status, const char* doing);

// The share of a multiprocessor's threads that a kernel's registers and shared memory let it use.
double occupancy(const void* kernel, int block_threads);

// How many of a kernel's blocks the whole card holds at once.
std::size_t resident_blocks(const void* kernel, int block_threads);

}  // namespace wavecut
