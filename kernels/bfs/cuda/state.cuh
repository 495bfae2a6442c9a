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
struct Row {
  std::uint32_t begin;
  std::uint32_t size;
  VertexId vertex;
};

// A queue holds the vertex apart, and only if parents are wanted.
struct alignas(8) QueuedRow {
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
  kScan,          // a sweep, and in the same phase a push from what it finds
  kPull,
  kConvert,  // bitmap to queue
  kStop,
};

enum class Scanning : std::uint8_t { kOff, kStarting, kOn };

// What decides the next phase.
struct Stage {
  Wavefront wave;
  Level level;
  Level stop_level;                // of this launch
  std::uint32_t least_scan_edges;  // of a frontier after which scanning goes on
  Phase phase;
  Scanning scanning;
  std::uint8_t overflows;  // a bit for each recent level: whether it was more than blocks can keep
  bool ordered;            // every block ends this phase with a release and an acquire
  bool needs_sync;         // before this phase, since the last was not ordered
  bool queued;             // the frontier is in the queues, not only in the bitmaps
  std::uint8_t gate;       // which gate, and which side of the queues, this phase writes
  std::uint8_t bitmap;     // which bitmap is the visited set; the other is a subset of it
};

// Where the search stands. Every block holds the same copy, and it outlives a launch.
struct Cursor : Stage {
  alignas(16) std::uint32_t queue_sizes[kTiers];
  unsigned long long arrivals_seen[2];
  Tally tally_seen[2];

  [[nodiscard]] __device__ bool has_queues() const {
    return (queue_sizes[kByThread] | queue_sizes[kByWarp] | queue_sizes[kByBlock]) != 0;
  }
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

// Of a launch of one level. It lies in host memory, since two copies take longer than the level.
struct StepReport {
  Status status;
  DeviceRecord record;
};

struct Launch {
  RowsView out;
  RowsView in;
  const RowHead* heads;
  const RowNeck* necks;
  VertexId tiles;
  Level* levels;
  VertexId* parents;       // null unless they are wanted
  std::uint32_t* bitmaps;  // two and `scanned`, `bitmap_words` apart
  std::uint32_t bitmap_words;
  QueuedRow* queues[kTiers];  // two sides each, `queue_capacity` apart
  VertexId* queued_vertices[kTiers];
  std::uint32_t queue_capacity[kTiers];
  Gate* gates;
  Status* status;
  StepReport* step_report;  // or null
  DeviceRecord* records;    // from `first_level` on
  Level first_level;
  Level stop_level;  // unless time runs out before
  long long most_clocks;
  bool gathers;                     // a scan's bits in shared memory
  std::uint32_t bitmap_push_edges;  // below this many, push never writes a bitmap

  Rule rule;
  // The rule is sure to go on pushing below this share of the unexplored edges, and this many
  // vertices.
  float pushed_share;
  VertexId most_pushed_vertices;
  const std::uint8_t* forced;  // by level: 0, or one more than a `Direction`
  Level forced_levels;
  LevelCounters* counters;  // from `first_level` on; only the counting kernel has them

  [[nodiscard]] __device__ std::uint32_t* bitmap(unsigned which) const {
    return bitmaps + which * bitmap_words;
  }
  // What was visited at the last scan.
  [[nodiscard]] __device__ std::uint32_t* scanned() const { return bitmap(2); }
  [[nodiscard]] __device__ std::size_t place(unsigned tier, unsigned side,
                                             std::uint32_t index) const {
    return std::size_t{side} * queue_capacity[tier] + index;
  }
};

// What a search writes beside levels. A kernel that knows a member to be null loses its code.
struct Extras {
  Probe probe;
  VertexId* parents;

  // Several threads may offer one at once, and any of them will do.
  __device__ void set_parent(VertexId v, VertexId parent) const {
    if (parents == nullptr) return;
    asm volatile("st.relaxed.gpu.global.u32 [%0], %1;" : : "l"(parents + v), "r"(parent));
  }
};

// What one block found in one phase.
struct alignas(16) Discovered {
  std::uint32_t vertices;
  std::uint32_t edges;
  std::uint32_t examined;
  std::uint32_t spills;  // not 0 if its rows must go to the global queues
};

inline constexpr unsigned kStaged = kThreads;
inline constexpr unsigned kHeld = 2;  // edges that a thread keeps for the next level
inline constexpr unsigned kLocalEdges = kHeld * kThreads;
inline constexpr unsigned kWaiting = SearchGraph::kTile + kWarp;

inline constexpr unsigned kHotWords = 6 * kThreads;

// A scan cuts rows where `targets` is aligned: short ones into groups for two lanes, and long ones
// into slices for a warp.
inline constexpr unsigned kGroup = 2 * kBatch;
inline constexpr unsigned kGroupsARow = kThreadRow / kGroup + 1;
inline constexpr unsigned kScanSlices = 4 * kWarps;

// The lengths of the lists that pull and scan make in shared memory.
struct ListSizes {
  std::uint32_t rows;
  std::uint32_t groups;
  std::uint32_t slices;
};

// What the leader works out while the others wait for memory.
struct alignas(16) Outlook {
  // The phase is sure to repeat if the next frontier has from `least` to below `most` edges.
  std::uint32_t least_edges;
  std::uint32_t most_edges;
  std::uint32_t arrival;   // what this block adds to a gate, beside its counts
  std::int32_t most_held;  // edges that the block may keep; -1 on a launch's last level
};

// Under 32 KB, which leaves the most for the L1 cache that pull reads its bitmap through.
struct Shared {
  Cursor cursor;
  long long deadline;  // on the clock of block 0
  Outlook outlook;
  Discovered discovered[2];  // by gate
  std::uint32_t reserved[kTiers];
  ListSizes listed;
  union {
    struct {
      Row staged[kStaged];                 // the rows won in this phase
      std::uint32_t entries[kLocalEdges];  // the same, edge by edge
      VertexId owners[kLocalEdges];
    } push;
    struct {
      Row rows[kThreads];
      // Each is its number within the row times `kThreads`, plus the row.
      std::uint16_t groups[kGroupsARow * kThreads];
      std::uint32_t slices[kScanSlices];
      std::uint32_t words[kThreads];  // of the bitmap, that the block gathers...
      std::uint32_t bits[kThreads];   // ...these bits for
    } scan;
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
inline __device__ unsigned grid_threads() { return kThreads * gridDim.x; }
inline __device__ unsigned grid_warps() { return kWarps * gridDim.x; }

inline __device__ std::uint32_t bit_of(VertexId v) { return 1U << v % 32; }
inline __device__ bool is_set(const std::uint32_t* bitmap, VertexId v) {
  return (bitmap[v / 32] & bit_of(v)) != 0;
}

inline __device__ Row row_at(RowsView rows, VertexId v) {
  const std::uint32_t begin = __ldg(rows.offsets + v);
  return {begin, __ldg(rows.offsets + v + 1) - begin, v};
}

inline __device__ void prefetch(const void* address) {
  asm volatile("prefetch.global.L1 [%0];" : : "l"(address));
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
  if (lane() != 0 || (warp.vertices | warp.examined) == 0) return;
  atomicAdd(&block.vertices, warp.vertices);
  atomicAdd(&block.edges, warp.edges);
  atomicAdd(&block.examined, warp.examined);
}

}  // namespace wavecut::on_cuda
