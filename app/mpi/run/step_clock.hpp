// Shares out all the time since the ranks started together.
#pragma once

#include "app/mpi/ranks/ranks.hpp"
#include "core/timing.hpp"

namespace wavecut::mpi {

class StepClock {
 public:
  StepClock() {
    MPI_Barrier(MPI_COMM_WORLD);
    watch_ = {};
  }

  // Adds the time since the last call.
  void charge(double& ms) {
    const double before = std::exchange(charged_ms_, watch_.ms());
    ms += charged_ms_ - before;
  }
  // Of the slowest rank.
  [[nodiscard]] double total_ms() const { return reduced_real(watch_.ms(), MPI_MAX); }

 private:
  Stopwatch watch_;
  double charged_ms_ = 0;
};

}  // namespace wavecut::mpi
