#include "core/threads.hpp"

#include <omp.h>

#include <cstdint>
#include <fstream>
#include <utility>

#include "core/thread_budget.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

const int kMostThreads = omp_get_max_threads();

thread_local bool serial = false;

// How long this thread has been ready to run without a core, since it last asked.
double waited_ms() {
  thread_local std::uint64_t before_ns = 0;
  std::uint64_t ran_ns = 0;
  std::uint64_t waited_ns = before_ns;
  std::ifstream("/proc/thread-self/schedstat") >> ran_ns >> waited_ns;
  return static_cast<double>(waited_ns - std::exchange(before_ns, waited_ns)) / 1e6;
}

}  // namespace

int most_threads() { return kMostThreads; }

int adapt_threads() {
  if (serial || kMostThreads == 1 || omp_in_parallel() != 0) return 1;
  thread_local ThreadBudget budget(kMostThreads);
  thread_local const Stopwatch clock;
  if (budget.due(clock.ms())) {
    double waited = 0;
#pragma omp parallel num_threads(budget.threads()) reduction(+ : waited)
    waited += waited_ms();
    budget.update(clock.ms(), waited);
    omp_set_num_threads(budget.threads());
  }
  return budget.threads();
}

SerialIf::SerialIf(bool small)
    : threads_(omp_get_max_threads()), was_serial_(std::exchange(serial, serial || small)) {
  if (small) omp_set_num_threads(1);
}

SerialIf::~SerialIf() {
  if (std::exchange(serial, was_serial_)) omp_set_num_threads(threads_);
}

}  // namespace wavecut
