// A loop of short phases with barriers between them, written once for both back ends. On CUDA it is
// one cooperative kernel, whose barrier costs a quarter of a launch; on the CPU, one OpenMP region.
#pragma once

#include <algorithm>
#include <array>

#include "kernels/device/parallel.hpp"
#ifdef __CUDACC__
#include <cooperative_groups.h>
#define WAVECUT_TEAM __device__
#else
#include <omp.h>

#include "kernels/device/host_barrier.hpp"
#define WAVECUT_TEAM
#endif

namespace wavecut::WAVECUT_BACKEND {

// Items from `first` up that get `width` lanes each, a power of two up to 32, and large items from
// `end` down that get 32.
struct TeamItems {
  std::uint32_t count = 0;
  unsigned width = 1;
  std::uint32_t large = 0;
  std::uint32_t end = 0;
  std::uint32_t first = 0;
};

// Gives a member of a team, a block or a core, room for the items that it keeps for later phases.
// Nobody else touches them, so keeping one waits for no other member.
struct KeptItems {
  std::uint32_t first;
  std::uint32_t end;
  std::uint32_t count;
  std::uint32_t large;
};

#ifdef __CUDACC__
inline constexpr unsigned kTeamBlock = 1024;
inline constexpr unsigned kTeamWarps = kTeamBlock / 32;
// Loads that a thread should have under way at once.
inline constexpr unsigned kBatch = 4;

// Neighbouring threads that share one item, such as a vertex and its edges. All get each result.
struct Lanes {
  unsigned rank;
  unsigned size;
  unsigned mask;

  __device__ std::int32_t sum(std::int32_t value) const {
    for (unsigned gap = size / 2; gap > 0; gap /= 2) value += __shfl_xor_sync(mask, value, gap);
    return value;
  }
  __device__ std::uint64_t max(std::uint64_t value) const {
    for (unsigned gap = size / 2; gap > 0; gap /= 2) {
      const std::uint64_t other = __shfl_xor_sync(mask, value, gap);
      value = other > value ? other : value;
    }
    return value;
  }
};

template <class Body>
__device__ void take_turns(const TeamItems& items, unsigned warp, unsigned warps, Body body) {
  const unsigned lane = threadIdx.x % 32;
  const unsigned shift = __ffs(static_cast<int>(items.width)) - 1;
  const std::uint32_t turns = items.large + ((items.count + (31U >> shift)) >> (5 - shift));
  for (std::uint32_t turn = warp; turn < turns; turn += warps) {
    const bool large = turn < items.large;
    const unsigned width = large ? 32 : items.width;
    const std::uint32_t small = ((turn - items.large) << (5 - shift)) + (lane >> shift);
    if (!large && small >= items.count) continue;
    body(large ? items.end - 1 - turn : items.first + small,
         Lanes{lane & (width - 1), width, 0xFFFFFFFFU >> (32 - width) << (lane & ~(width - 1))});
  }
}

struct Team {
  long long deadline;  // on this multiprocessor's clock
  KeptItems& own;

  // Threads may disagree, so one must decide for all.
  __device__ bool late() const { return clock64() > deadline; }

  // The thread that is least likely to have work.
  __device__ bool last() const {
    return blockIdx.x + 1 == gridDim.x && threadIdx.x + 1 == kTeamBlock;
  }

  __device__ void sync() const {
    if (gridDim.x == 1) {
      __syncthreads();
    } else {
      cooperative_groups::this_grid().sync();
    }
  }

  // `body(item, lanes)`. Consecutive warps sit in different blocks, so that a short list still uses
  // them all.
  template <class Body>
  __device__ void share(const TeamItems& items, Body body) const {
    take_turns(items, threadIdx.x / 32 * gridDim.x + blockIdx.x, gridDim.x * kTeamWarps, body);
  }

  // The place of one more kept item.
  __device__ std::uint32_t keep(bool large) const {
    return large ? own.end - 1 - atomicAdd(&own.large, 1) : own.first + atomicAdd(&own.count, 1);
  }
  // A barrier must stand between this, and keeping or forgetting.
  __device__ TeamItems kept(unsigned width) const {
    return {own.count, width, own.large, own.end, own.first};
  }
  __device__ void forget_kept() const {
    if (threadIdx.x == 0) own.count = own.large = 0;
  }
  template <class Body>
  __device__ void share_kept(const TeamItems& items, Body body) const {
    take_turns(items, threadIdx.x / 32, kTeamWarps, body);
  }

  // Every thread must call it, and not twice between two barriers.
  __device__ void add(std::uint32_t& total, std::uint32_t value) const {
    __shared__ std::uint32_t of_warps[kTeamWarps];
    const Lanes warp{threadIdx.x % 32, 32, 0xFFFFFFFF};
    of_warps[threadIdx.x / 32] = warp.sum(value);
    __syncthreads();
    if (threadIdx.x >= 32) return;
    value = warp.sum(threadIdx.x < kTeamWarps ? of_warps[threadIdx.x] : 0);
    if (threadIdx.x == 0 && value != 0) atomicAdd(&total, value);
  }
};

template <class Body>
__global__ void __launch_bounds__(kTeamBlock)
    run_as_team(const __grid_constant__ Body body, long long clocks, std::uint32_t room) {
  __shared__ KeptItems own;
  const std::uint32_t each = room / gridDim.x;
  if (threadIdx.x == 0) own = {blockIdx.x * each, (blockIdx.x + 1) * each, 0, 0};
  __syncthreads();
  body(Team{clock64() + clocks, own});
}

// The places that a team needs to keep any of so many items, since shares differ by a few turns.
inline std::uint32_t room_to_keep(std::uint32_t items) {
  return items + 4 * 32 * static_cast<std::uint32_t>(resident_threads() / kTeamBlock);
}

// The threads that a team has work for before they slow each other down.
inline double team_threads() {
  return 0.45 * kTeamBlock * card_attribute(cudaDevAttrMultiProcessorCount);
}

// `body(team)` on enough threads for `items` of `width` lanes, or on as many as can run at once.
// `room` is from `room_to_keep`.
template <class Body>
void run_team(std::size_t items, unsigned width, std::uint32_t room, Body body) {
  constexpr std::size_t kBusyThreads = kTeamBlock / 2;  // a full block issues its loads more slowly
  const auto* kernel = reinterpret_cast<const void*>(run_as_team<Body>);
  const std::size_t most_blocks = resident_blocks(kernel, kTeamBlock);
  const auto blocks = static_cast<unsigned>(
      std::clamp<std::size_t>(ceil_div(items * width, kBusyThreads), 1, most_blocks));
  long long clocks = clocks_of_a_launch();
  std::array<void*, 3> arguments{&body, &clocks, &room};
  check_cuda(cudaLaunchCooperativeKernel(kernel, blocks, kTeamBlock, arguments.data(), 0,
                                         current_stream()),
             "launching a kernel");
}
#else
inline constexpr unsigned kBatch = 1;
inline constexpr std::uint32_t kTeamGrain = 256;

struct Lanes {
  static constexpr unsigned rank = 0;
  static constexpr unsigned size = 1;

  [[nodiscard]] std::int32_t sum(std::int32_t value) const { return value; }
  [[nodiscard]] std::uint64_t max(std::uint64_t value) const { return value; }
};

struct Team {
  std::size_t rank;
  std::size_t size;
  HostBarrier* barrier;
  KeptItems& own;
  Stopwatch watch{};

  [[nodiscard]] bool late() const { return watch.ms() > ms_of_a_launch; }

  [[nodiscard]] bool last() const { return rank + 1 == size; }

  void sync() const {
    if (size > 1) barrier->wait(size);
  }

  template <class Body>
  void share(const TeamItems& items, Body body) const {
    const std::size_t count = std::size_t{items.count} + items.large;
    for (std::size_t begin = rank * kTeamGrain; begin < count; begin += size * kTeamGrain) {
      const auto end = static_cast<std::uint32_t>(std::min(begin + kTeamGrain, count));
      for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i)
        body(i < items.count ? i : items.end - 1 - (i - items.count), Lanes{});
    }
  }

  [[nodiscard]] std::uint32_t keep(bool /*large*/) const { return own.first + own.count++; }
  [[nodiscard]] TeamItems kept(unsigned /*width*/) const {
    return {.count = own.count, .first = own.first};
  }
  void forget_kept() const { own.count = 0; }
  template <class Body>
  void share_kept(const TeamItems& items, Body body) const {
    for (std::uint32_t i = 0; i < items.count; ++i) body(items.first + i, Lanes{});
  }

  void add(std::uint32_t& total, std::uint32_t value) const { atomic_add(total, value); }
};

inline double team_threads() { return 1; }

inline std::uint32_t room_to_keep(std::uint32_t items) {
  return items + (kTeamGrain + 1) * most_threads();
}

template <class Body>
void run_team(std::size_t items, unsigned /*width*/, std::uint32_t room, Body body) {
  constexpr std::size_t kWorkOfACore = 1000;  // less is done before a barrier is
  const std::size_t wanted = items / kWorkOfACore;
  const int cores =
      wanted < 2 ? 1 : static_cast<int>(std::min<std::size_t>(wanted, adapt_threads()));
  HostBarrier barrier;
#pragma omp parallel num_threads(cores) firstprivate(body)
  {
    const auto rank = static_cast<std::uint32_t>(omp_get_thread_num());
    const auto size = static_cast<std::uint32_t>(omp_get_num_threads());
    KeptItems own{rank * (room / size), (rank + 1) * (room / size), 0, 0};
    body(Team{rank, size, &barrier, own});
  }
}
#endif

}  // namespace wavecut::WAVECUT_BACKEND
