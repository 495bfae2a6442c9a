#include "kernels/device/cuda_device.hpp"

#include <algorithm>
#include <tuple>

#include "core/error.hpp"

namespace wavecut {
namespace {

class CudaDevice final : public Device {
 public:
  CudaDevice() {
    int count = 0;
    if (const cudaError_t status = cudaGetDeviceCount(&count); status != cudaSuccess) {
      throw Error("CUDA cannot be used: {}", status == cudaErrorInsufficientDriver
                                                 ? "there is no NVIDIA driver, or it is too old"
                                                 : cudaGetErrorString(status));
    }
    cudaDeviceProp properties{};
    check_cuda(cudaGetDeviceProperties(&properties, 0), "opening the GPU");
    name_ = properties.name;

    // The pool keeps what one frame or level frees for the next, so neither waits on the driver.
    std::uint64_t kept_bytes = std::max<std::uint64_t>(256 << 20, properties.totalGlobalMem / 16);
    cudaMemPool_t pool = nullptr;
    check_cuda(cudaDeviceGetDefaultMemPool(&pool, 0), "opening the GPU");
    check_cuda(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept_bytes),
               "opening the GPU");
  }

  [[nodiscard]] Backend backend() const override { return Backend::kCuda; }
  [[nodiscard]] std::string name() const override { return name_; }

  void synchronize() override {
    check_cuda(cudaStreamSynchronize(cudaStreamPerThread), "running a kernel");
  }

  void fill_async(void* to, std::uint8_t byte, std::size_t bytes) override {
    check_cuda(cudaMemsetAsync(to, byte, bytes, cudaStreamPerThread), "clearing memory");
  }

 private:
  void* allocate_bytes(std::size_t bytes) override {
    void* memory = nullptr;
    const cudaError_t status = cudaMallocAsync(&memory, bytes, cudaStreamPerThread);
    if (status == cudaErrorMemoryAllocation) {
      std::ignore = cudaGetLastError();  // or the next launch would report it again
      return nullptr;
    }
    check_cuda(status, "allocating memory");
    return memory;
  }

  void release_bytes(void* memory) noexcept override { cudaFreeAsync(memory, cudaStreamPerThread); }

  void copy(void* to, const void* from, std::size_t bytes) override {
    check_cuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, cudaStreamPerThread), "copying");
    synchronize();
  }

  std::string name_;
};

int attribute(cudaDeviceAttr which) {
  int value = 0;
  check_cuda(cudaDeviceGetAttribute(&value, which, 0), "asking about the GPU");
  return value;
}

}  // namespace

std::unique_ptr<Device> open_cuda_device() { return std::make_unique<CudaDevice>(); }

std::size_t resident_blocks(const void* kernel, int block_threads) {
  int blocks = 0;
  check_cuda(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, block_threads, 0),
             "asking for occupancy");
  return blocks * attribute(cudaDevAttrMultiProcessorCount);
}

double occupancy(const void* kernel, int block_threads) {
  return static_cast<double>(resident_blocks(kernel, block_threads) * block_threads) /
         (attribute(cudaDevAttrMultiProcessorCount) *
          attribute(cudaDevAttrMaxThreadsPerMultiProcessor));
}

void check_cuda(cudaError_t status, const char* doing) {
  if (status == cudaSuccess) return;
  std::ignore = cudaGetLastError();
  throw Error("CUDA failed while {}: {} ({})", doing, cudaGetErrorString(status),
              cudaGetErrorName(status));
}

}  // namespace wavecut
