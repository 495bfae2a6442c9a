// The CUDA side of `Device`, and how a failed CUDA call becomes an exception.
#pragma once

#include <cuda_runtime_api.h>

#include "kernels/device/device.hpp"

namespace wavecut {

std::unique_ptr<Device> open_cuda_device();

// `doing` completes "CUDA failed while ...".
void check_cuda(cudaError_t status, const char* doing);

}  // namespace wavecut
