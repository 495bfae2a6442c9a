// How many threads the parallel loops of the calling thread use.
//
// OpenMP's threads spin at the end of each loop. That is fastest while each has a core, but if one
// has lost its core to another program, every loop waits for the scheduler. So code that runs many
// short loops lets the number of threads follow the cores that are really free.
#pragma once

namespace wavecut {

// The cores, or OMP_NUM_THREADS.
int most_threads();

// That `adapt_threads` has come down to so far.
int fewest_threads();

// Call it just before a parallel loop. It sets OpenMP's number of threads, and returns it.
int adapt_threads();

// While it lives, this thread's parallel loops stay on it if `small`. Thousands of short loops cost
// more in waiting than they gain.
class SerialIf {
 public:
  explicit SerialIf(bool small);
  SerialIf(const SerialIf&) = delete;
  SerialIf& operator=(const SerialIf&) = delete;
  ~SerialIf();

 private:
  int threads_;
  bool was_serial_;
};

}  // namespace wavecut
