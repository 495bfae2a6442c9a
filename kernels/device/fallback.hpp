// What to try next when a device has failed.
#pragma once

#include "kernels/device/device.hpp"

namespace wavecut {

// Out of memory, it asks for a fresh start with nothing kept, then for BFS to stream its edges, and
// then moves to the CPU. A failed launch gets two more tries. Its notes are kept on `first`.
class Fallback {
 public:
  explicit Fallback(Device& first) : first_(first), current_(&first) {}

  [[nodiscard]] Device& device() const { return *current_; }
  [[nodiscard]] std::vector<std::string> notes() const { return first_.notes(); }

  // The caller frees all that it holds on the device, and tries again on `device()`. False if
  // there is nothing left to try.
  bool step_down(const DeviceFault& fault);
  // For new work, the device gets all its chances again, unless it has been left.
  void forgive();

 private:
  Device& first_;
  std::atomic<Device*> current_;  // jobs read it
  int times_full_ = 0;
  int failed_launches_ = 0;
};

}  // namespace wavecut
