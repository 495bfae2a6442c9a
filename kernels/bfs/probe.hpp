// Counting what a kernel does, from inside it. Only a counting run has a `LevelCounters` to add to.
#pragma once

#include "core/bfs/counters.hpp"

namespace wavecut {

struct Probe {
  LevelCounters* counters;  // of the level in hand

  // For each lane that examines an edge: where it read the far end's id, and where it tests it.
  // The lanes that arrive together are one step of their warp. A CPU has no lanes to count.
  WAVECUT_HD void examine([[maybe_unused]] const void* id,
                          [[maybe_unused]] const void* test) const {
#ifdef __CUDA_ARCH__
    if (counters == nullptr) return;
    const unsigned lanes = __activemask();
    const auto leads = [](unsigned group) {
      return __ffs(static_cast<int>(group)) - 1 == threadIdx.x % 32;
    };
    const auto sectors = [&](const void* address) {
      const unsigned sharing =
          __match_any_sync(lanes, reinterpret_cast<unsigned long long>(address) / kSectorBytes);
      return __popc(__ballot_sync(lanes, leads(sharing)));
    };
    const int touched = sectors(id) + sectors(test);
    if (!leads(lanes)) return;
    add(counters->steps, 1);
    add(counters->busy_lanes, __popc(lanes));
    add(counters->sectors, touched);
#endif
  }

  WAVECUT_HD void claims([[maybe_unused]] unsigned tried, [[maybe_unused]] unsigned won) const {
#ifdef __CUDA_ARCH__
    if (counters == nullptr) return;
    if (tried != 0) add(counters->atomics_tried, tried);
    if (won != 0) add(counters->atomics_won, won);
#endif
  }

#ifdef __CUDACC__
  __device__ static void add(std::uint64_t& counter, unsigned long long amount) {
    atomicAdd(reinterpret_cast<unsigned long long*>(&counter), amount);
  }
#endif
};

}  // namespace wavecut
