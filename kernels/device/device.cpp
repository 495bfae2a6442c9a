#include "kernels/device/device.hpp"

#include <omp.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "core/error.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"
#include "core/types.hpp"
#if WAVECUT_HAS_CUDA
#include "kernels/device/cuda_device.hpp"
#endif

namespace wavecut {
namespace {

class CpuDevice final : public Device {
 public:
  [[nodiscard]] Backend backend() const override { return Backend::kCpu; }
  [[nodiscard]] std::string name() const override {
    return "CPU, " + counted(omp_get_max_threads(), "thread");
  }
  void synchronize() override {}

  void fill_async(void* to, std::uint8_t byte, std::size_t bytes) override {
    in_slices(bytes, [=](std::size_t at, std::size_t size) {
      std::memset(static_cast<char*>(to) + at, byte, size);
    });
  }

 private:
  template <class Work>
  static void in_slices(std::size_t bytes, Work work) {
    constexpr std::size_t kSlice = 1 << 19;
    run_tasks(ceil_div(bytes, kSlice),
              [&](std::size_t i) { work(i * kSlice, std::min(kSlice, bytes - i * kSlice)); });
  }

  void* allocate_bytes(std::size_t bytes) override {
    constexpr std::size_t kCacheLine = 64;
    return std::aligned_alloc(kCacheLine, ceil_div(bytes, kCacheLine) * kCacheLine);
  }

  void release_bytes(void* memory) noexcept override { std::free(memory); }

  void copy(void* to, const void* from, std::size_t bytes) override {
    in_slices(bytes, [=](std::size_t at, std::size_t size) {
      std::memcpy(static_cast<char*>(to) + at, static_cast<const char*>(from) + at, size);
    });
  }
};

#if !WAVECUT_HAS_CUDA
std::unique_ptr<Device> open_cuda_device() {
  throw Error("this build has no CUDA back end; `./run build --cuda` makes one");
}
#endif

}  // namespace

void* Device::allocate(std::size_t bytes) {
  if (bytes == 0) return nullptr;
  void* memory = allocate_bytes(bytes);
  if (memory == nullptr) {
    throw OutOfMemory("out of memory ({}): {} more were needed beside the {} in use", name(),
                      bytes_text(bytes), bytes_text(held_));
  }
  const std::uint64_t held = held_ += bytes;
  for (std::uint64_t peak = peak_; peak < held && !peak_.compare_exchange_weak(peak, held);) {
  }
  return memory;
}

void Device::release(void* memory, std::size_t bytes) noexcept {
  release_bytes(memory);
  held_ -= bytes;
}

void Device::upload(void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) copy_from_host(to, from, bytes);
  uploaded_ += bytes;
}

void Device::download(void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) copy(to, from, bytes);
  downloaded_ += bytes;
}

std::unique_ptr<Device> open_device(std::optional<Backend> wanted) {
  if (wanted == Backend::kCpu) return std::make_unique<CpuDevice>();
  try {
    return open_cuda_device();
  } catch (const Error&) {
    if (wanted) throw;
    return std::make_unique<CpuDevice>();
  }
}

}  // namespace wavecut
