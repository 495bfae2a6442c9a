// Running the engine without the GIL, while Ctrl-C still works.
#pragma once

#include <nanobind/nanobind.h>

#include <thread>

#include "app/library/calls/caller.hpp"
#include "core/progress.hpp"

namespace wavecut {

// `work(progress)` stays on this thread, which asks Python about signals now and then. So a short
// call pays for no other thread.
template <class Work>
auto interruptible(Work work) {
  constexpr double kPauseMs = 100;
  std::atomic<bool> raised = false;
  Stopwatch since_asking;
  Progress progress([&, caller = std::this_thread::get_id()] {
    if (!raised && std::this_thread::get_id() == caller && since_asking.ms() > kPauseMs) {
      const nanobind::gil_scoped_acquire held;
      raised = PyErr_CheckSignals() != 0;
      since_asking = {};
    }
    return raised.load();
  });
  try {
    const nanobind::gil_scoped_release released;
    const KeepCallersState kept;
    auto result = work(progress);
    if (!raised) return result;
  } catch (const std::exception&) {
    // Ctrl-C in a terminal also ends a helper, whose failure may come first.
    if (!raised && PyErr_CheckSignals() == 0) throw;
  }
  throw nanobind::python_error();
}

}  // namespace wavecut
