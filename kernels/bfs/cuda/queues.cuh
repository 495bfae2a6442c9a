// The frontier in global memory: three queues of rows, for threads, warps and blocks to expand
// (after Merrill, Garland and Grimshaw, "Scalable GPU Graph Traversal", 2012).
#pragma once

#include "kernels/bfs/cuda/state.cuh"

namespace wavecut::on_cuda {

// Up to `kBatch` far ends of edges, and `kNoVertex` in the gaps.
struct Batch {
  VertexId targets[kBatch];
  std::uint32_t entries[kBatch];  // where they were read; only counting looks at this
  VertexId owners[kBatch];        // their near ends

  __device__ void read(const Launch& launch, unsigned i, VertexId owner, std::uint32_t entry,
                       bool exists) {
    owners[i] = owner;
    entries[i] = entry;
    targets[i] = exists ? __ldg(launch.out.targets + entry) : kNoVertex;
  }
};

inline __device__ Tier tier_of(Row row) {
  return row.size <= kThreadRow ? kByThread : (row.size < kBlockSlice ? kByWarp : kByBlock);
}

inline __device__ std::uint32_t slice_size(Tier tier) {
  return tier == kByBlock ? kBlockSlice : kWarpSlice;
}

inline __device__ std::uint32_t slice_count(Row row) {
  return tier_of(row) == kByBlock ? ceil_div(row.size, kBlockSlice)
                                  : ceil_div(row.size, kWarpSlice);
}

// Room for `count` slices in the queue that this phase writes.
inline __device__ std::uint32_t reserve(const Launch& launch, const Cursor& cursor, unsigned tier,
                                        std::uint32_t count) {
  return atomicAdd(&launch.gates[cursor.gate].tally.queued[tier], count) -
         cursor.tally_seen[cursor.gate].queued[tier];
}

inline __device__ void write_slices(const Launch& launch, unsigned side, std::uint32_t index,
                                    Row row) {
  const Tier tier = tier_of(row);
  const std::uint32_t size = slice_size(tier);
  std::size_t place = launch.place(tier, side, index);
#pragma unroll 1
  for (std::uint32_t done = 0; done < row.size; done += size, ++place) {
    launch.queues[tier][place] = {row.begin + done, min(size, row.size - done)};
    if (launch.parents != nullptr) launch.queued_vertices[tier][place] = row.vertex;
  }
}

// From the queue that the last phase wrote.
inline __device__ Row read_queue(const Launch& launch, const Cursor& cursor, Tier tier,
                                 std::uint32_t index, Extras extras) {
  const std::size_t place = launch.place(tier, cursor.gate ^ 1, index);
  const QueuedRow row = launch.queues[tier][place];
  return {row.begin, row.size, extras.parents != nullptr ? launch.queued_vertices[tier][place] : 0};
}

// For a single thread, at the cost of an atomic of its own.
inline __device__ void enqueue(const Launch& launch, const Cursor& cursor, Row row) {
  write_slices(launch, cursor.gate, reserve(launch, cursor, tier_of(row), slice_count(row)), row);
}

// For a whole block, with one atomic a queue. `each_row(visit)` yields a thread's rows, twice.
template <class EachRow>
__device__ void enqueue_together(const Launch& launch, Shared& shared, EachRow each_row) {
  std::uint32_t place[kTiers] = {};
  const auto count = [&](Row row) {
#pragma unroll
    for (unsigned tier = 0; tier < kTiers; ++tier)
      place[tier] += tier == tier_of(row) ? slice_count(row) : 0;
  };
  each_row(count);
#pragma unroll
  for (unsigned tier = 0; tier < kTiers; ++tier) {
    if (place[tier] != 0) place[tier] = atomicAdd(&shared.reserved[tier], place[tier]);
  }
  __syncthreads();
  if (threadIdx.x < kTiers && shared.reserved[threadIdx.x] != 0) {
    shared.reserved[threadIdx.x] =
        reserve(launch, shared.cursor, threadIdx.x, shared.reserved[threadIdx.x]);
  }
  __syncthreads();
  each_row([&](Row row) {
    const Tier tier = tier_of(row);
    const std::uint32_t own =
        tier == kByThread ? place[kByThread] : (tier == kByWarp ? place[kByWarp] : place[kByBlock]);
    write_slices(launch, shared.cursor.gate, shared.reserved[tier] + own, row);
    count(row);
  });
  __syncthreads();
  if (threadIdx.x < kTiers) shared.reserved[threadIdx.x] = 0;
}

inline __device__ Batch load_slice(const Launch& launch, Row slice, unsigned first,
                                   unsigned stride) {
  Batch batch;
#pragma unroll
  for (unsigned i = 0; i < kBatch; ++i) {
    const unsigned at = first + i * stride;
    batch.read(launch, i, slice.vertex, slice.begin + at, at < slice.size);
  }
  return batch;
}

// Each of the first `warps` takes up to 32 short rows and deals their edges to its lanes, one each.
template <class Visit>
__device__ void expand_short_rows(const Launch& launch, const Cursor& cursor, unsigned warps,
                                  Extras extras, Visit visit) {
  if (grid_warp() >= warps) return;
  const std::uint32_t count = cursor.queue_sizes[kByThread];
  const std::uint32_t share = min(kWarp, ceil_div(count, warps));
  for (std::uint32_t first = grid_warp() * share; first < count; first += warps * share) {
    const Row row = lane() < share && first + lane() < count
                        ? read_queue(launch, cursor, kByThread, first + lane(), extras)
                        : Row{};
    const std::uint32_t end = warp_scan(row.size);
    const std::uint32_t shift = row.begin - (end - row.size);
    const std::uint32_t total = __shfl_sync(kAllLanes, end, kWarp - 1);
    for (std::uint32_t done = 0; done < total; done += kWarpSlice) {
      Batch batch;
#pragma unroll
      for (unsigned i = 0; i < kBatch; ++i) {
        batch.targets[i] = kNoVertex;
        if (done + i * kWarp >= total) continue;
        const std::uint32_t at = done + i * kWarp + lane();
        unsigned owner = 0;
        for (unsigned step = kWarp / 2; step > 0; step /= 2) {
          if (__shfl_sync(kAllLanes, end, owner + step - 1) <= at) owner += step;
        }
        batch.read(launch, i,
                   extras.parents != nullptr ? __shfl_sync(kAllLanes, row.vertex, owner) : 0,
                   __shfl_sync(kAllLanes, shift, owner) + at, at < total);
      }
      visit(batch);
    }
  }
}

// `visit(batch)` over every edge of the queues that the last phase wrote, by whole warps.
template <class Visit>
__device__ void expand_queues(const Launch& launch, const Cursor& cursor, Extras extras,
                              Visit visit) {
  const std::uint32_t* sizes = cursor.queue_sizes;
  if (!cursor.has_queues()) return;
  // Each tier starts with different warps, in case there is too little to go round.
  for (std::uint32_t i = gridDim.x - 1 - blockIdx.x; i < sizes[kByBlock]; i += gridDim.x) {
    visit(
        load_slice(launch, read_queue(launch, cursor, kByBlock, i, extras), threadIdx.x, kThreads));
  }
  for (std::uint32_t i = grid_warps() - 1 - grid_warp(); i < sizes[kByWarp]; i += grid_warps()) {
    visit(load_slice(launch, read_queue(launch, cursor, kByWarp, i, extras), lane(), kWarp));
  }
  const unsigned idle_warps =
      grid_warps() - (sizes[kByWarp] <= grid_warps() / 2 ? sizes[kByWarp] : 0);
  expand_short_rows(launch, cursor, idle_warps, extras, visit);
}

// The frontier is what the visited bitmap has and the other lacks. A thread takes a byte of it.
inline __device__ void bitmap_to_queues(const Launch& launch, Shared& shared) {
  const auto* now = reinterpret_cast<const std::uint8_t*>(launch.bitmap(shared.cursor.bitmap));
  const auto* before =
      reinterpret_cast<const std::uint8_t*>(launch.bitmap(shared.cursor.bitmap ^ 1));
  const std::uint32_t bytes = launch.bitmap_words * 4;
  enqueue_together(launch, shared, [&](auto visit) {
    for (std::uint32_t i = grid_warp() * kWarp + lane(); i < bytes; i += grid_warps() * kWarp) {
      for (unsigned fresh = now[i] & ~before[i]; fresh != 0; fresh &= fresh - 1) {
        visit(row_at(launch.out, i * 8 + __ffs(static_cast<int>(fresh)) - 1));
      }
    }
  });
}

}  // namespace wavecut::on_cuda
