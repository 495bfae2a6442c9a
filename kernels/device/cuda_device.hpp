// The CUDA side of `Device`, and how a failed CUDA call becomes an exception.
#pragma once

#include <cuda_runtime_api.h>

#include "kernels/device/device.hpp"

namespace wavecut {

std::unique_ptr<Device> make_cuda_device(int card, cudaStream_t stream);

// Those of the device that this thread has last made current.
cudaStream_t current_stream();
int current_card();
int card_attribute(cudaDeviceAttr which);
// `ms_of_a_launch` on a multiprocessor's clock.
long long clocks_of_a_launch();

// Throws a `DeviceFault`. `doing` completes "CUDA failed while ...".
void check_cuda(cudaError_t status, const char* doing);

// The share of a multiprocessor's threads that a kernel's registers and shared memory let it use.
double occupancy(const void* kernel, int block_threads);

// How many threads, or how many of a kernel's blocks, the whole card holds at once.
std::size_t resident_threads();
std::size_t resident_blocks(const void* kernel, int block_threads);

}  // namespace wavecut
