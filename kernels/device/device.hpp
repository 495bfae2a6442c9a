// Where per-vertex data lives and kernels run: an NVIDIA GPU, or all the CPU's cores.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kernels/device/fault.hpp"

namespace wavecut {

// A loop on a device returns after about this long. A card that drives a display has a watchdog,
// and Cancel has to wait for it. Tests shorten it.
inline std::atomic<double> ms_of_a_launch = 50;

enum class Backend : std::uint8_t { kCpu, kCuda };

constexpr std::string_view name_of(Backend backend) {
  return backend == Backend::kCpu ? "cpu" : "cuda";
}

// Pieces of host memory that go to the device end to end.
using HostChunk = std::array<std::span<const std::byte>, 2>;

// When a chunk was copied and worked on, in ms from the start of its stream.
struct ChunkTimes {
  double copy_begin;
  double copy_end;
  double work_begin;
  double work_end;
};

// Unless the caller has named a stream, each host thread has its own. Call `synchronize` before
// handing an array to another.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  [[nodiscard]] virtual Backend backend() const = 0;
  [[nodiscard]] virtual std::string name() const = 0;
  // The calling thread's launches go to its card and stream from now on. Every way into a back end
  // calls this, so one thread may use several devices in turn.
  virtual void make_current() {}

  virtual void synchronize() = 0;
  virtual void fill_async(void* to, std::uint8_t byte, std::size_t bytes) = 0;

  // Gives what has been released back to the rest of the process.
  virtual void trim() noexcept {}

  // Throws a `DeviceFault` if it is full.
  void* allocate(std::size_t bytes);
  void release(void* memory, std::size_t bytes) noexcept;
  void upload(void* to, const void* from, std::size_t bytes);
  void download(void* to, const void* from, std::size_t bytes);
  void copy_within(void* to, const void* from, std::size_t bytes) { copy(to, from, bytes); }

  // Copies the chunks into the two buffers by turns, and calls `work` to launch kernels on each. A
  // GPU copies the next meanwhile, if it is pinned.
  using ChunkWork = std::function<void(std::size_t chunk, const std::byte* on_device)>;
  virtual std::vector<ChunkTimes> stream(std::span<const HostChunk> chunks,
                                         std::array<std::byte*, 2> buffers, const ChunkWork& work);
  // While the result lives.
  virtual std::shared_ptr<void> pin(std::span<const std::byte> /*host*/) { return nullptr; }

  // What could still be allocated, as far as is known.
  [[nodiscard]] std::uint64_t room() const;
  void limit_memory(std::uint64_t bytes) { limit_ = bytes; }

  // Sentences for the user on what went wrong, and what was done about it.
  void note(std::string sentence);
  [[nodiscard]] std::vector<std::string> notes() const;

  // The CPU counts these too, so that tests without a GPU notice a stray copy.
  [[nodiscard]] std::uint64_t bytes_uploaded() const { return uploaded_; }
  [[nodiscard]] std::uint64_t bytes_downloaded() const { return downloaded_; }
  [[nodiscard]] std::uint64_t bytes_held() const { return held_; }
  [[nodiscard]] std::uint64_t peak_bytes_held() const { return peak_; }
  void reset_peak() { peak_ = held_.load(); }

  // Whoever times a kernel holds this, and drawing waits its turn.
  [[nodiscard]] std::timed_mutex& timing_mutex() { return timing_mutex_; }

  std::atomic<bool> streams_edges = false;  // BFS leaves them in host memory

 private:
  [[nodiscard]] virtual std::uint64_t free_bytes() const { return UINT64_MAX; }
  // Null when memory has run out.
  virtual void* allocate_bytes(std::size_t bytes) = 0;
  virtual void release_bytes(void* memory) noexcept = 0;
  virtual void copy(void* to, const void* from, std::size_t bytes) = 0;
  virtual void copy_from_host(void* to, const void* from, std::size_t bytes) {
    copy(to, from, bytes);
  }

  std::atomic<std::uint64_t> uploaded_ = 0;
  std::atomic<std::uint64_t> downloaded_ = 0;
  std::atomic<std::uint64_t> held_ = 0;
  std::atomic<std::uint64_t> peak_ = 0;
  std::atomic<std::uint64_t> limit_ = UINT64_MAX;
  std::timed_mutex timing_mutex_;
  mutable std::mutex notes_mutex_;
  std::vector<std::string> notes_;
};

struct DeviceChoice {
  std::optional<Backend> backend{};
  std::optional<unsigned> card{};  // as CUDA numbers them; by default the thread's
  std::uint64_t memory_limit = UINT64_MAX;
  // A `cudaStream_t` of that card, which must outlive the device. All its work is queued there.
  std::optional<void*> stream{};
};

// Without a preference, CUDA where it works and the CPU elsewhere, with a note if there is a
// driver. Throws if CUDA, a card or a stream is asked for and cannot be had.
std::unique_ptr<Device> open_device(const DeviceChoice& choice);

}  // namespace wavecut
