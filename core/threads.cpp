#include "core/threads.hpp"

#include <omp.h>

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "core/thread_budget.hpp"
#include "core/timing.hpp"

namespace wavecut {
namespace {

const int kMostThreads = omp_get_max_threads();

// A study of scaling needs the number that it asks for.
const char* const kDynamic = std::getenv("OMP_DYNAMIC");
const bool kFixed = kDynamic != nullptr && same_word(kDynamic, "false");

std::atomic<int> fewest = kMostThreads;

thread_local bool serial = false;

// How long this thread has been ready to run without a core, since it last asked.
double waited_ms() {
  thread_local std::optional<std::uint64_t> before_ns;
  std::uint64_t ran_ns = 0;
  std::uint64_t waited_ns = before_ns.value_or(0);
  std::ifstream("/proc/thread-self/schedstat") >> ran_ns >> waited_ns;
  return static_cast<double>(waited_ns - std::exchange(before_ns, waited_ns).value_or(waited_ns)) /
         1e6;
}

}  // namespace

int most_threads() { return kMostThreads; }

int fewest_threads() { return fewest; }

int adapt_threads() {
  if (serial || kMostThreads == 1 || omp_in_parallel() != 0) return 1;
  if (kFixed) return kMostThreads;
  thread_local ThreadBudget budget(kMostThreads);
  thread_local const Stopwatch clock;
  if (budget.due(clock.ms())) {
    double waited = 0;
#pragma omp parallel num_threads(budget.threads()) reduction(+ : waited)
    waited += waited_ms();
    budget.update(clock.ms(), waited);
    fewest = std::min<int>(fewest, budget.threads());
  }
  // Every time, since a library's caller gets its own number back between calls.
  omp_set_num_threads(budget.threads());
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
