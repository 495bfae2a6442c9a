// A parallel loop on the host whose body may throw.
#pragma once

#include <omp.h>

#include <atomic>
#include <cstddef>
#include <exception>

namespace wavecut {

// While it lives, this thread's parallel loops stay on it if `small`. Thousands of short loops cost
// more in waiting than they gain, and far more when another program holds a core.
class SerialIf {
 public:
  explicit SerialIf(bool small) {
    if (small) omp_set_num_threads(1);
  }
  SerialIf(const SerialIf&) = delete;
  SerialIf& operator=(const SerialIf&) = delete;
  ~SerialIf() { omp_set_num_threads(threads_); }

 private:
  int threads_ = omp_get_max_threads();
};

// Rethrows the failure with the lowest index, so the first bad line of a file is the one reported.
template <class Task>
void run_tasks(std::size_t count, Task task, int threads = omp_get_max_threads()) {
  std::exception_ptr failure;
  std::atomic<std::size_t> failed_at = count;
#pragma omp parallel for schedule(dynamic) if (count > 1) num_threads(threads)
  for (std::size_t i = 0; i < count; ++i) {
    if (i > failed_at) continue;
    try {
      task(i);
    } catch (...) {
#pragma omp critical(wavecut_run_tasks)
      if (i < failed_at) {
        failed_at = i;
        failure = std::current_exception();
      }
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace wavecut
