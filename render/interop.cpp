#include "render/interop.hpp"

#include <cuda_gl_interop.h>

#include <tuple>

#include "kernels/device/cuda_device.hpp"

namespace wavecut {

bool gl_shares_cuda_device() {
  unsigned count = 0;
  int device = -1;
  const cudaError_t status = cudaGLGetDevices(&count, &device, 1, cudaGLDeviceListAll);
  std::ignore = cudaGetLastError();
  return status == cudaSuccess && count > 0 && device == current_card();
}

InteropBuffer::InteropBuffer(GLuint buffer) {
  cudaGraphicsResource* resource = nullptr;
  check_cuda(cudaGraphicsGLRegisterBuffer(&resource, buffer, cudaGraphicsRegisterFlagsWriteDiscard),
             "sharing a buffer with OpenGL");
  resource_.reset(resource, cudaGraphicsUnregisterResource);
}

std::shared_ptr<void> InteropBuffer::map() {
  cudaGraphicsResource* resource = resource_.get();
  cudaStream_t stream = current_stream();
  check_cuda(cudaGraphicsMapResources(1, &resource, stream), "mapping a GL buffer");
  const std::shared_ptr<cudaGraphicsResource> mapping(
      resource,
      [stream](cudaGraphicsResource* mapped) { cudaGraphicsUnmapResources(1, &mapped, stream); });
  void* memory = nullptr;
  std::size_t bytes = 0;
  check_cuda(cudaGraphicsResourceGetMappedPointer(&memory, &bytes, resource),
             "mapping a GL buffer");
  return {mapping, memory};
}

}  // namespace wavecut
