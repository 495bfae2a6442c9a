// A barrier for threads that meet hundreds of times within one parallel region, where their number
// cannot adapt. OpenMP's own spins for milliseconds, on a core that a late thread may be waiting
// for.
#pragma once

#include <atomic>
#include <cstdint>

#include "core/timing.hpp"

namespace wavecut {

class HostBarrier {
 public:
  void wait(std::size_t threads) {
    constexpr double kSpinMs = 0.05;  // about what it costs to sleep and be woken
    const std::uint32_t round = round_;
    if (++arrived_ == threads) {
      arrived_ = 0;
      ++round_;
      return round_.notify_all();
    }
    for (const Stopwatch watch; round_ == round;) {
      if (watch.ms() > kSpinMs) round_.wait(round);
    }
  }

 private:
  alignas(64) std::atomic<std::size_t> arrived_ = 0;
  alignas(64) std::atomic<std::uint32_t> round_ = 0;
};

}  // namespace wavecut
