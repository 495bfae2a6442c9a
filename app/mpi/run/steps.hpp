// What a rank did on each step of a run: a level of a search, or a product.
#pragma once

#include <filesystem>

#include "app/mpi/ranks/ranks.hpp"
#include "app/report/report.hpp"
#include "core/timing.hpp"

namespace wavecut::mpi {

struct Step {
  Count work = 0;      // entries examined
  Count messages = 0;  // sent, as are the next two
  Count updates = 0;
  Count bytes = 0;
  double compute_ms = 0;
  double send_ms = 0;
  double wait_ms = 0;

  Step& operator+=(const Step& other);
  [[nodiscard]] double ms() const { return compute_ms + send_ms + wait_ms; }
};

// Shares out all the time since the ranks started together.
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

// In the Trace Event format, with a lane for each rank. `what` is the name of a step.
void write_trace(const std::filesystem::path& path, const std::vector<Step>& steps,
                 std::string_view what);

}  // namespace wavecut::mpi
