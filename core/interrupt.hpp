// Ctrl-C, and being told to end.
#pragma once

#include <functional>

namespace wavecut {

// Call before any thread starts. Such a signal then removes the drafts of files that are being
// written, and ends the process.
void catch_interrupts();

// While it lives, the first signal only calls `action`, on another thread.
class OnInterrupt {
 public:
  explicit OnInterrupt(std::function<void()> action);
  OnInterrupt(const OnInterrupt&) = delete;
  OnInterrupt& operator=(const OnInterrupt&) = delete;
  ~OnInterrupt();

  // 0, or as a shell reports that signal.
  [[nodiscard]] static int exit_status();
};

}  // namespace wavecut
