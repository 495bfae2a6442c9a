// What the lanes of a worker do together: a warp's 32 on a GPU, and a single one on a CPU. All
// lanes take the same branches.
#pragma once

#include <chrono>
#include <thread>

#include "kernels/device/atomics.hpp"

namespace wavecut::WAVECUT_BACKEND::lanes {

#ifdef __CUDACC__
inline constexpr unsigned kCount = 32;
#else
inline constexpr unsigned kCount = 1;
#endif

WAVECUT_HD inline unsigned own() {
#ifdef __CUDA_ARCH__
  return threadIdx.x % kCount;
#else
  return 0;
#endif
}

// `kCount` if it holds in none.
WAVECUT_HD inline unsigned first_where(bool holds) {
#ifdef __CUDA_ARCH__
  return __clz(static_cast<int>(__brev(__ballot_sync(~0U, holds))));
#else
  return holds ? 0 : kCount;
#endif
}

// That lane's value. All then also see what it has written.
WAVECUT_HD inline std::uint32_t from([[maybe_unused]] unsigned lane, std::uint32_t value) {
#ifdef __CUDA_ARCH__
  __syncwarp();
  return __shfl_sync(~0U, value, static_cast<int>(lane));
#else
  return value;
#endif
}

template <class Step>
WAVECUT_HD std::uint32_t once(Step step) {
  return from(0, own() == 0 ? step() : 0);
}

WAVECUT_HD inline void pause([[maybe_unused]] unsigned nanoseconds) {
#ifdef __CUDA_ARCH__
  __nanosleep(nanoseconds);
#else
  std::this_thread::yield();
#endif
}

WAVECUT_HD inline std::uint64_t clock_ns() {
#ifdef __CUDA_ARCH__
  std::uint64_t now = 0;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
#else
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
#endif
}

}  // namespace wavecut::WAVECUT_BACKEND::lanes
