// The rule for how many threads to use on a computer that also runs other programs.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace wavecut {

// It gives up a thread for each core that the threads had to wait for. Only trying tells whether
// those cores are free again, so it takes all back after a pause, which doubles while they are not.
class ThreadBudget {
 public:
  explicit ThreadBudget(int most) : most_(most), threads_(most) {}

  [[nodiscard]] int threads() const { return threads_; }
  [[nodiscard]] bool due(double now_ms) const { return now_ms - updated_ms_ >= kIntervalMs; }

  // `waited_ms` is summed over the threads, since the last update.
  void update(double now_ms, double waited_ms) {
    // Threads that have just woken often share a core for a moment, so one interval is no proof.
    const double missing_now = waited_ms / (now_ms - updated_ms_);
    const double missing_cores = std::min(missing_now, std::exchange(missing_before_, missing_now));
    updated_ms_ = now_ms;
    if (threads_ > 1 && missing_cores > kBearable) {
      threads_ = std::max(1, threads_ - static_cast<int>(std::ceil(missing_cores - kBearable)));
      missing_before_ = 0;
      retry_ms_ = now_ms + pause_ms_;
      pause_ms_ = std::min(2 * pause_ms_, kLongestPauseMs);
    } else if (threads_ == most_) {
      if (missing_now <= kBearable) pause_ms_ = std::max(0.8 * pause_ms_, kShortestPauseMs);
    } else if (now_ms >= retry_ms_) {
      threads_ = most_;
    }
  }

 private:
  static constexpr double kIntervalMs = 8;  // a few of the scheduler's time slices
  static constexpr double kBearable = 0.3;
  static constexpr double kShortestPauseMs = 120;
  static constexpr double kLongestPauseMs = 1000;

  int most_;
  int threads_;
  double updated_ms_ = -kIntervalMs;  // so that the threads start counting at once
  double missing_before_ = 0;
  double retry_ms_ = 0;
  double pause_ms_ = kShortestPauseMs;
};

}  // namespace wavecut
