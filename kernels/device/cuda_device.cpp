#include "kernels/device/cuda_device.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>

#include "core/error.hpp"
#include "core/tasks.hpp"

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

  // Each lane fills a pinned buffer of its own while the others' are on the bus.
  void copy_from_host(void* to, const void* from, std::size_t bytes) override {
    constexpr std::size_t kLanes = 4;
    constexpr std::size_t kSlice = 2 << 20;
    if (bytes < kLanes * kSlice) return copy(to, from, bytes);
    const std::scoped_lock lock(staging_mutex_);
    if (!staging_) {
      void* pinned = nullptr;
      check_cuda(cudaMallocHost(&pinned, kLanes * kSlice), "pinning memory");
      staging_.reset(pinned);
    }
    synchronize();  // `to` was allocated in this thread's stream
    run_tasks(
        kLanes,
        [&](std::size_t lane) {
          char* buffer = static_cast<char*>(staging_.get()) + lane * kSlice;
          for (std::size_t at = lane * kSlice; at < bytes; at += kLanes * kSlice) {
            const std::size_t size = std::min(kSlice, bytes - at);
            std::memcpy(buffer, static_cast<const char*>(from) + at, size);
            copy(static_cast<char*>(to) + at, buffer, size);
          }
        },
        kLanes);
  }

  std::string name_;
  std::mutex staging_mutex_;
  std::unique_ptr<void, decltype(&cudaFreeHost)> staging_{nullptr, cudaFreeHost};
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
