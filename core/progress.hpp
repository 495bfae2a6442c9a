// How long work reports where it is, and learns that it should stop.
#pragma once

#include <atomic>

#include "core/error.hpp"
#include "core/timing.hpp"

namespace wavecut {

// Safe to share between threads. `begin`, `advance` and `check` throw `Cancelled` after `cancel`.
class Progress {
 public:
  // `name` must be a string literal.
  void begin(const char* name) {
    stage_ = name;
    advance(0);
  }

  void advance(double fraction) {
    fraction_ = static_cast<float>(fraction);
    check();
  }

  void check() const {
    if (cancelled_) throw Cancelled();
  }

  void cancel() { cancelled_ = true; }

  [[nodiscard]] bool cancelled() const { return cancelled_; }
  [[nodiscard]] const char* stage() const { return stage_; }
  // Zero while the stage cannot tell.
  [[nodiscard]] float fraction() const { return fraction_; }
  [[nodiscard]] double elapsed_ms() const { return watch_.ms(); }

 private:
  Stopwatch watch_;
  std::atomic<const char*> stage_ = "Starting";
  std::atomic<float> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace wavecut
