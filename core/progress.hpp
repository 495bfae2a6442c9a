// How long work reports where it is, and learns that it should stop.
#pragma once

#include <atomic>
#include <functional>

#include "core/error.hpp"
#include "core/timing.hpp"

namespace wavecut {

// Safe to share between threads. `begin`, `advance` and `check` throw `Cancelled` after `cancel`.
class Progress {
 public:
  Progress() = default;
  // One that counts as cancelled when `outer` is, and after so many milliseconds.
  Progress(const Progress& outer, double most_ms) : outer_(&outer), most_ms_(most_ms) {}

  // One that also counts as cancelled when `interrupted` says so, which any thread may ask.
  explicit Progress(std::function<bool()> interrupted) : interrupted_(std::move(interrupted)) {}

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
    if (cancelled()) throw Cancelled();
  }

  void cancel() { cancelled_ = true; }

  [[nodiscard]] bool cancelled() const {
    return cancelled_ || (interrupted_ && interrupted_()) ||
           (outer_ != nullptr && (outer_->cancelled() || elapsed_ms() > most_ms_));
  }
  [[nodiscard]] const char* stage() const { return stage_; }
  // Zero while the stage cannot tell.
  [[nodiscard]] float fraction() const { return fraction_; }
  [[nodiscard]] double elapsed_ms() const { return watch_.ms(); }

 private:
  Stopwatch watch_;
  std::function<bool()> interrupted_;
  const Progress* outer_ = nullptr;
  double most_ms_ = 0;
  std::atomic<const char*> stage_ = "Starting";
  std::atomic<float> fraction_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace wavecut
