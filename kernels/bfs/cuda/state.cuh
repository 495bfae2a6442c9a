// What the search kernel keeps in global and in shared memory.
#pragma once

#include "core/bfs/rule.hpp"
#include "kernels/bfs/probe.hpp"
#include "kernels/bfs/search_graph.hpp"

namespace wavecut::on_cuda {

inline constexpr unsigned kWarp = 32;
inline constexpr unsigned kAllLanes = 0xFFFFFFFF;
inline constexpr unsigned kThreads = 1024;  // one block on each multiprocessor
inline constexpr unsigned kWarps = kThreads / kWarp;
inline constexpr unsigned kLeader = kThreads - 1;  // the thread least likely to have an edge
inline constexpr unsigned kBatch = 4;              // independent loads that a lane keeps in flight

// A stretch of `targets` that push has to expand.
struct alignas(8) Row {
  std::uint32_t begin;
  std::uint32_t size;
};

// Who expands a row, by its degree. Longer rows are cut into slices of one batch a lane.
enum Tier : std::uint8_t { kByThread, kByWarp, kByBlock, kTiers };
inline constexpr unsigned kThreadRow = 32;
inline constexpr unsigned kWarpSlice = kWarp * kBatch;
inline constexpr unsigned kBlockSlice = kThreads * kBatch;

// Sums over the grid. They only ever grow, and are read as differences, so nothing clears them.
struct alignas(16) Tally {
  std::uint32_t queued[kTiers];
  std::uint32_t vertices;
  std::uint32_t edges;
  std::uint32_t examined;
};

// A phase ends at a barrier. Phases use two gates in turn, so a fast block cannot disturb the one
// that a slow block is still reading.
struct alignas(256) Gate {
  unsigned long long arrivals;
  alignas(128) Tally tally;
};

enum class Phase : std::uint8_t {
  kPushToQueue,   // few edges: claim with atomics, and queue what is won
  kPushToBitmap,  // many edges: only set bits...
  kSweep,         // ...and then give levels to the bits that are new
  kPull,
  kConvert,  // bitmap to queue
  kStop,
};

// Where the search stands. Every block holds the same copy, and it outlives a launch.
struct Cursor {
  Wavefront wave;
  Level level;
  Phase phase;
  bool queued;          // the frontier is in the queues, not only in the bitmaps
  std::uint8_t gate;    // which gate, and which side of the queues, this phase writes
  std::uint8_t bitmap;  // which bitmap is the visited set; the other is a subset of it
  std::uint32_t queue_sizes[kTiers];
  unsigned long long arrivals_seen[2];
  Tally tally_seen[2];
};

struct DeviceRecord {
  VertexId frontier;
  std::uint32_t frontier_edges;
  std::uint32_t examined;
  Direction direction;
  long long converted;  // clock readings; 0 if there was no conversion
  long long ended;
};

// What a launch leaves behind. Multiprocessor clocks time the levels; the slower global timer
// gives their rate.
struct Status {
  Cursor cursor;
  long long first_clock;
  long long last_clock;
  unsigned long long nanoseconds;
};

struct Launch {
  RowsView out;
  RowsView in;
  const RowHead* heads;
  const RowNeck* necks;
  VertexId tiles;
  Level* levels;
  std::uint32_t* bitmaps;  // two, `bitmap_words` apart
  std::uint32_t bitmap_words;
  Row* queues[kTiers];  // two sides each, `queue_capacity` apart
  std::uint32_t queue_capacity[kTiers];
  Gate* gates;
  Status* status;
  DeviceRecord* records;  // from `first_level` on
  Level first_level;
  Level stop_level;
  std::uint32_t bitmap_push_edges;  // from this many, push writes a bitmap
  Rule rule;
  const std::uint8_t* forced;  // by level: 0, or one more than a `Direction`
  Level forced_levels;
  LevelCounters* counters;  // from `first_level` on; only the counting kernel has them

  [[nodiscard]] __device__ std::uint32_t* bitmap(unsigned which) const {
    return bitmaps + which * bitmap_words;
  }
  [[nodiscard]] __device__ Row* queue(unsigned tier, unsigned side) const {
    return queues[tier] + std::size_t{side} * queue_capacity[tier];
  }
};

// What one block found in one phase.
struct Discovered {
  std::uint32_t vertices;
  std::uint32_t edges;
  std::uint32_t examined;
  std::uint32_t spills;  // not 0 if its rows must go to the global queues
};

inline constexpr unsigned kStaged = kThreads;
inline constexpr unsigned kLocalEdges = 2 * kThreads;
inline constexpr unsigned kWaiting = SearchGraph::kTile + kWarp;

inline constexpr unsigned kHotWords = 6 * kThreads;

struct Shared {
  Cursor cursor;
  Discovered discovered[2];  // by gate
  std::uint32_t reserved[kTiers];
  std::uint32_t long_row_count;
  union {
    struct {
      Row staged[kStaged];                  // the rows won in this phase
      std::uint32_t edges[2][kLocalEdges];  // by gate: the same, as one CSR entry a thread
    } push;
    struct {
      VertexId waiting[kWarps][kWaiting];  // no parent in head or neck, and the row goes on
      VertexId long_rows[kThreads];
    } pull;
    std::uint32_t hot[kHotWords];  // the start of the bitmap that a large push writes
  };
};

inline __device__ unsigned lane() { return threadIdx.x % kWarp; }
// Consecutive numbers are in different blocks, so that little work still spreads over the GPU.
inline __device__ unsigned grid_warp() { return threadIdx.x / kWarp * gridDim.x + blockIdx.x; }
inline __device__ unsigned grid_warps() { return kWarps * gridDim.x; }

inline __device__ std::uint32_t bit_of(VertexId v) { return 1U << v % 32; }
inline __device__ bool is_set(const std::uint32_t* bitmap, VertexId v) {
  return (bitmap[v / 32] & bit_of(v)) != 0;
}

inline __device__ Row row_at(RowsView rows, VertexId v) {
  const std::uint32_t begin = __ldg(rows.offsets + v);
  return {begin, __ldg(rows.offsets + v + 1) - begin};
}

inline __device__ std::uint32_t warp_sum(std::uint32_t value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_add_sync(kAllLanes, value);
#else
  for (unsigned step = 1; step < kWarp; step *= 2) value += __shfl_xor_sync(kAllLanes, value, step);
  return value;
#endif
}

// Inclusive.
inline __device__ std::uint32_t warp_scan(std::uint32_t value) {
  for (unsigned step = 1; step < kWarp; step *= 2) {
    const std::uint32_t below = __shfl_up_sync(kAllLanes, value, step);
    if (lane() >= step) value += below;
  }
  return value;
}

// Adds each thread's own counts to its block's.
inline __device__ void add_to_block(Discovered& block, const Discovered& own) {
  const Discovered warp{warp_sum(own.vertices), warp_sum(own.edges), warp_sum(own.examined), 0};
  if (lane() != 0) return;
  atomicAdd(&block.vertices, warp.vertices);
  atomicAdd(&block.edges, warp.edges);
  atomicAdd(&block.examined, warp.examined);
}

}  // namespace wavecut::on_cuda
