#include "kernels/device/cuda_device.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>

#include "core/error.hpp"
#include "core/tasks.hpp"
#include "kernels/device/lost_gpu.hpp"

namespace wavecut {
namespace {

thread_local cudaStream_t launch_stream = cudaStreamPerThread;

// A point in a stream's work.
class Event {
 public:
  explicit Event(cudaStream_t stream) {
    cudaEvent_t event = nullptr;
    check_cuda(cudaEventCreate(&event), "marking a stream");
    event_.reset(event);
    check_cuda(cudaEventRecord(event, stream), "marking a stream");
  }

  void hold_up(cudaStream_t other) const {
    check_cuda(cudaStreamWaitEvent(other, event_.get()), "joining streams");
  }

  [[nodiscard]] double ms_after(const Event& start) const {
    float ms = 0;
    check_cuda(cudaEventElapsedTime(&ms, start.event_.get(), event_.get()), "timing a stream");
    return ms;
  }

 private:
  std::unique_ptr<CUevent_st, decltype(&cudaEventDestroy)> event_{nullptr, cudaEventDestroy};
};

class CudaDevice final : public Device {
 public:
  CudaDevice(int card, cudaStream_t stream) : card_(card), stream_(stream) {
    cudaDeviceProp properties{};
    check_cuda(cudaGetDeviceProperties(&properties, card), "opening the GPU");
    name_ = properties.name;

    // The pool keeps what one frame or level frees for the next, so neither waits on the driver.
    // It is our own, since the default one belongs to whoever calls the engine.
    std::uint64_t kept_bytes = std::max<std::uint64_t>(256 << 20, properties.totalGlobalMem / 16);
    cudaMemPoolProps kind{};
    kind.allocType = cudaMemAllocationTypePinned;
    kind.location = {cudaMemLocationTypeDevice, card};
    cudaMemPool_t pool = nullptr;
    enter();
    check_cuda(cudaMemPoolCreate(&pool, &kind), "opening the GPU");
    pool_.reset(pool);
    check_cuda(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept_bytes),
               "opening the GPU");
  }

  [[nodiscard]] Backend backend() const override { return Backend::kCuda; }
  [[nodiscard]] std::string name() const override { return name_; }

  void make_current() override { enter(); }

  void synchronize() override {
    enter();
    check_cuda(cudaStreamSynchronize(stream_), "running a kernel");
  }

  void trim() noexcept override {
    enter();
    cudaStreamSynchronize(stream_);
    cudaMemPoolTrimTo(pool_.get(), 0);
  }

  void fill_async(void* to, std::uint8_t byte, std::size_t bytes) override {
    enter();
    check_cuda(cudaMemsetAsync(to, byte, bytes, stream_), "clearing memory");
  }

  std::vector<ChunkTimes> stream(std::span<const HostChunk> chunks,
                                 std::array<std::byte*, 2> buffers,
                                 const ChunkWork& work) override {
    constexpr const char* kDoing = "streaming edges";
    enter();
    cudaStream_t bus = nullptr;
    check_cuda(cudaStreamCreateWithFlags(&bus, cudaStreamNonBlocking), kDoing);
    // No copy may outlast a failure, after which its buffer is freed.
    const std::shared_ptr<void> owner(nullptr, [bus](void*) {
      cudaStreamSynchronize(bus);
      cudaStreamDestroy(bus);
    });
    const Event start(stream_);
    std::vector<std::array<Event, 4>> marks;
    for (const auto& [first, second] : chunks) {
      const std::size_t i = marks.size();
      std::byte* buffer = buffers[i % 2];
      (i < 2 ? start : marks[i - 2][3]).hold_up(bus);
      Event copying(bus);
      check_cuda(cudaMemcpyAsync(buffer, first.data(), first.size(), cudaMemcpyDefault, bus),
                 kDoing);
      check_cuda(cudaMemcpyAsync(buffer + first.size(), second.data(), second.size(),
                                 cudaMemcpyDefault, bus),
                 kDoing);
      Event copied(bus);
      copied.hold_up(stream_);
      Event working(stream_);
      work(i, buffer);
      marks.push_back({std::move(copying), std::move(copied), std::move(working), Event(stream_)});
    }
    synchronize();
    std::vector<ChunkTimes> times;
    times.reserve(marks.size());
    for (const auto& [copying, copied, working, worked] : marks) {
      times.push_back({copying.ms_after(start), copied.ms_after(start), working.ms_after(start),
                       worked.ms_after(start)});
    }
    return times;
  }

  std::shared_ptr<void> pin(std::span<const std::byte> host) override {
    constexpr std::size_t kWorthwhile = 1 << 20;
    enter();
    void* memory = const_cast<std::byte*>(host.data());
    if (host.size() >= kWorthwhile && cudaHostRegister(memory, host.size(), 0) == cudaSuccess)
      return {memory, cudaHostUnregister};
    std::ignore = cudaGetLastError();  // copies still work, more slowly
    return nullptr;
  }

 private:
  // The card can fail only once it is lost, which the call that follows reports.
  void enter() const noexcept {
    launch_stream = stream_;
    if (current_card() != card_) cudaSetDevice(card_);
  }

  [[nodiscard]] std::uint64_t free_bytes() const override {
    enter();
    empty_pool();
    std::size_t unused = 0;
    std::size_t total = 0;
    check_cuda(cudaMemGetInfo(&unused, &total), "asking about memory");
    return unused;
  }

  void empty_pool() const {
    check_cuda(cudaDeviceSynchronize(), "running a kernel");
    check_cuda(cudaMemPoolTrimTo(pool_.get(), 0), "freeing memory");
  }

  void* allocate_bytes(std::size_t bytes) override {
    constexpr std::size_t kWidestLoad = 16;  // which may reach past an array's last item
    bytes += -bytes % kWidestLoad;
    enter();
    for (const bool last : {false, true}) {
      void* memory = nullptr;
      const cudaError_t status = cudaMallocFromPoolAsync(&memory, bytes, pool_.get(), stream_);
      if (status != cudaErrorMemoryAllocation) {
        check_cuda(status, "allocating memory");
        return memory;
      }
      std::ignore = cudaGetLastError();  // or the next launch would report it again
      if (!last) empty_pool();
    }
    return nullptr;
  }

  void release_bytes(void* memory) noexcept override {
    enter();
    cudaFreeAsync(memory, stream_);
  }

  void copy(void* to, const void* from, std::size_t bytes) override {
    enter();
    check_cuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream_), "copying");
    synchronize();
  }

  // Each lane fills a pinned buffer of its own while the others' are on the bus.
  void copy_from_host(void* to, const void* from, std::size_t bytes) override {
    constexpr std::size_t kLanes = 4;
    constexpr std::size_t kSlice = 2 << 20;
    if (bytes < kLanes * kSlice) return copy(to, from, bytes);
    const std::scoped_lock lock(staging_mutex_);
    enter();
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

  int card_;
  cudaStream_t stream_;
  std::string name_;
  std::unique_ptr<CUmemPoolHandle_st, decltype(&cudaMemPoolDestroy)> pool_{nullptr,
                                                                           cudaMemPoolDestroy};
  std::mutex staging_mutex_;
  std::unique_ptr<void, decltype(&cudaFreeHost)> staging_{nullptr, cudaFreeHost};
};

}  // namespace

std::unique_ptr<Device> make_cuda_device(int card, cudaStream_t stream) {
  return std::make_unique<CudaDevice>(card, stream);
}

cudaStream_t current_stream() { return launch_stream; }

int current_card() {
  int card = 0;
  cudaGetDevice(&card);
  return card;
}

int card_attribute(cudaDeviceAttr which) {
  int value = 0;
  check_cuda(cudaDeviceGetAttribute(&value, which, current_card()), "asking about the GPU");
  return value;
}

long long clocks_of_a_launch() {
  // Asking takes longer than a launch.
  static const int kilohertz = card_attribute(cudaDevAttrClockRate);
  return static_cast<long long>(ms_of_a_launch * kilohertz);
}

std::size_t resident_blocks(const void* kernel, int block_threads) {
  int blocks = 0;
  check_cuda(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, block_threads, 0),
             "asking for occupancy");
  return blocks * card_attribute(cudaDevAttrMultiProcessorCount);
}

std::size_t resident_threads() {
  return card_attribute(cudaDevAttrMultiProcessorCount) *
         card_attribute(cudaDevAttrMaxThreadsPerMultiProcessor);
}

double occupancy(const void* kernel, int block_threads) {
  return static_cast<double>(resident_blocks(kernel, block_threads) * block_threads) /
         static_cast<double>(resident_threads());
}

void check_cuda(cudaError_t status, const char* doing) {
  if (status == cudaSuccess) return;
  std::ignore = cudaGetLastError();
  using Kind = DeviceFault::Kind;
  // A fault that spoils the context is reported by every later call.
  const cudaError_t later = cudaStreamSynchronize(launch_stream);
  const bool lost = later != cudaSuccess;
  if (lost) threads_must_not_end = true;
  throw DeviceFault(lost
                        ? Kind::kLost
                        : (status == cudaErrorMemoryAllocation ? Kind::kFull : Kind::kLaunchFailed),
                    fmt::format("{} while {}: {}", lost ? "The GPU was lost" : "CUDA failed", doing,
                                cudaGetErrorString(status)));
}

}  // namespace wavecut
