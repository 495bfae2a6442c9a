#include "kernels/device/fallback.hpp"

#include <fmt/format.h>

namespace wavecut {

bool Fallback::step_down(const DeviceFault& fault) {
  // It outlives every array.
  static const std::unique_ptr<Device> cpu = open_device({Backend::kCpu});
  if (current_ != &first_) return false;
  const bool full = fault.kind == DeviceFault::Kind::kFull;
  const int times = full ? ++times_full_ : ++failed_launches_;
  if (fault.kind == DeviceFault::Kind::kLost || times > 2) {
    current_ = cpu.get();
    first_.note(fmt::format("{}. The work has moved to the CPU.", fault.what()));
  } else if (full && times == 2) {
    first_.streams_edges = true;
  } else {
    first_.note(fmt::format("{}. Wavecut {}tried again.", fault.what(),
                            full ? "freed what it could, and " : ""));
  }
  return true;
}

void Fallback::forgive() {
  times_full_ = failed_launches_ = 0;
  first_.streams_edges = false;
}

}  // namespace wavecut
