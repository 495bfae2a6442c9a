// Living in somebody else's process: its devices, its arrays, and the state that is its own.
#pragma once

#include "kernels/arrays/array_view.hpp"

namespace wavecut {

// One for each choice; by default the caller's current card. They are never closed, since results
// may outlive their graph, and CUDA may end before the last of them does.
Device& shared_device(std::optional<Backend> backend, std::optional<unsigned> card = {});

// With its holder filled in.
ArrayView located(ArrayView array, bool on_gpu);

// `room` is writable, has a stride of 1 and the same length, and holds 32 or 64 bits; or doubles.
void deliver(const DeviceArray<std::uint32_t>& values, const ArrayView& room);
void deliver(const DeviceArray<double>& values, const ArrayView& room);

// While it lives, we may change the thread's current card and its number of OpenMP threads,
// and compute with NaN and infinity, which many solvers trap.
class KeepCallersState {
 public:
  KeepCallersState();
  KeepCallersState(const KeepCallersState&) = delete;
  KeepCallersState& operator=(const KeepCallersState&) = delete;
  ~KeepCallersState();

 private:
  int threads_;
  int traps_;
  std::optional<unsigned> outer_card_;
};

}  // namespace wavecut
