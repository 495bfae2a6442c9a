// Where per-vertex data lives and kernels run: an NVIDIA GPU, or all the CPU's cores.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace wavecut {

enum class Backend : std::uint8_t { kCpu, kCuda };

constexpr std::string_view name_of(Backend backend) {
  return backend == Backend::kCpu ? "cpu" : "cuda";
}

// Each host thread has a stream of its own. Call `synchronize` before handing an array to another.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  [[nodiscard]] virtual Backend backend() const = 0;
  [[nodiscard]] virtual std::string name() const = 0;
  virtual void synchronize() = 0;
  virtual void fill_async(void* to, std::uint8_t byte, std::size_t bytes) = 0;

  // Throws `OutOfMemory`.
  void* allocate(std::size_t bytes);
  void release(void* memory, std::size_t bytes) noexcept;
  void upload(void* to, const void* from, std::size_t bytes);
  void download(void* to, const void* from, std::size_t bytes);
  void copy_within(void* to, const void* from, std::size_t bytes) { copy(to, from, bytes); }

  // The CPU counts these too, so that tests without a GPU notice a stray copy.
  [[nodiscard]] std::uint64_t bytes_uploaded() const { return uploaded_; }
  [[nodiscard]] std::uint64_t bytes_downloaded() const { return downloaded_; }
  [[nodiscard]] std::uint64_t bytes_held() const { return held_; }
  [[nodiscard]] std::uint64_t peak_bytes_held() const { return peak_; }
  void reset_peak() { peak_ = held_.load(); }

  // Whoever times a kernel holds this, and drawing waits its turn.
  [[nodiscard]] std::timed_mutex& timing_mutex() { return timing_mutex_; }

 private:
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
  std::timed_mutex timing_mutex_;
};

// Without a preference, CUDA where it works and the CPU elsewhere. Throws if CUDA is asked for and
// cannot be had.
std::unique_ptr<Device> open_device(std::optional<Backend> wanted);

}  // namespace wavecut
