// A device that fails when it is told to, and otherwise passes everything to a real one.
#pragma once

#include <map>

#include "kernels/device/device.hpp"

namespace wavecut::test {

class FaultyDevice final : public Device {
 public:
  using Kind = DeviceFault::Kind;

  explicit FaultyDevice(Device& real) : real_(real) {}

  // After so many allocations, if it is to be full, or else so many calls that wait for kernels.
  // A lost device fails for good; the others fail so many `times`.
  void fail_after(std::int64_t calls, Kind kind, std::int64_t times = 1) {
    kind_ = kind;
    times_ = kind == Kind::kLost ? INT64_MAX : times;
    calls_left_ = calls;
  }
  [[nodiscard]] bool has_failed() const { return calls_left_ < 0; }

  [[nodiscard]] Backend backend() const override { return real_.backend(); }
  [[nodiscard]] std::string name() const override { return "Faulty"; }
  void make_current() override { real_.make_current(); }
  void synchronize() override {
    real_.synchronize();
    count_call();
  }
  void fill_async(void* to, std::uint8_t byte, std::size_t bytes) override {
    real_.fill_async(to, byte, bytes);
    count_call();
  }

 private:
  bool due() {
    const std::int64_t left = --calls_left_;
    return left < 0 && left >= -times_;
  }
  void count_call() {
    if (kind_ != Kind::kFull && due()) throw DeviceFault(kind_, "An injected fault");
  }

  void* allocate_bytes(std::size_t bytes) override {
    if (kind_ == Kind::kFull && due()) return nullptr;
    count_call();
    void* memory = real_.allocate(bytes);
    const std::scoped_lock lock(mutex_);
    sizes_[memory] = bytes;
    return memory;
  }
  void release_bytes(void* memory) noexcept override {
    const std::scoped_lock lock(mutex_);
    real_.release(memory, sizes_.extract(memory).mapped());
  }
  void copy(void* to, const void* from, std::size_t bytes) override {
    count_call();
    real_.copy_within(to, from, bytes);
  }

  Device& real_;
  std::atomic<Kind> kind_ = Kind::kFull;
  std::atomic<std::int64_t> times_ = 0;
  std::atomic<std::int64_t> calls_left_ = INT64_MAX;
  std::mutex mutex_;
  std::map<void*, std::size_t> sizes_;
};

}  // namespace wavecut::test
