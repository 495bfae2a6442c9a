// The frontier in global memory: three queues of rows, for threads, warps and blocks to expand
// (after Merrill, Garland and Grimshaw, "Scalable GPU Graph Traversal", 2012).
#pragma once

#include "kernels/bfs/cuda/state.cuh"

namespace wavecut::on_cuda {

// Up to `kBatch` far ends of edges, and `kNoVertex` in the gaps.
struct Batch {
  VertexId targets[kBatch];
  std::uint32_t entries[kBatch];  // where they were read; only counting looks at this

  __device__ void read(const Launch& launch, unsigned i, std::uint32_t entry, bool exists) {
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

inline __device__ void write_slices(Row* to, Row row) {
  const std::uint32_t size = slice_size(tier_of(row));
  for (std::uint32_t done = 0; done < row.size; done += size) {
    *to++ = {row.begin + done, min(size, row.size - done)};
  }
}

// For a single thread, at the cost of an atomic of its own.
inline __device__ void enqueue(const Launch& launch, const Cursor& cursor, Row row) {
  const Tier tier = tier_of(row);
  write_slices(launch.queue(tier, cursor.gate) + reserve(launch, cursor, tier, slice_count(row)),
               row);
}

// For a whole block, with one atomic a queue. `each_row(visit)` yields a thread's rows, twice.
template <class EachRow>
__device__ void enqueue_together(const Launch& launch, Shared& shared, EachRow each_row) {
  std::uint32_t place[kTiers] = {};
  each_row([&](Row row) {
#pragma unroll
    for (unsigned tier = 0; tier < kTiers; ++tier) {
      if (tier == tier_of(row)) place[tier] += slice_count(row);
    }
  });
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
#pragma unroll
    for (unsigned tier = 0; tier < kTiers; ++tier) {
      if (tier != tier_of(row)) continue;
      write_slices(launch.queue(tier, shared.cursor.gate) + shared.reserved[tier] + place[tier],
                   row);
      place[tier] += slice_count(row);
    }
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
    batch.read(launch, i, slice.begin + at, at < slice.size);
  }
  return batch;
}

// A warp takes up to 32 short rows and deals their edges to its lanes, one each.
template <class Visit>
__device__ void expand_short_rows(const Launch& launch, const Row* queue, std::uint32_t count,
                                  Visit visit) {
  const std::uint32_t share = min(kWarp, ceil_div(count, grid_warps()));
  for (std::uint32_t first = grid_warp() * share; first < count; first += grid_warps() * share) {
    const Row row = lane() < share && first + lane() < count ? queue[first + lane()] : Row{0, 0};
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
        batch.read(launch, i, __shfl_sync(kAllLanes, shift, owner) + at, at < total);
      }
      visit(batch);
    }
  }
}

// `visit(batch)` over every edge of the queues that the last phase wrote, by whole warps.
template <class Visit>
__device__ void expand_queues(const Launch& launch, const Cursor& cursor, Visit visit) {
  const unsigned side = cursor.gate ^ 1;
  const std::uint32_t* sizes = cursor.queue_sizes;
  if ((sizes[kByThread] | sizes[kByWarp] | sizes[kByBlock]) == 0) return;
  // Each tier starts with different warps, in case there is too little to go round.
  for (std::uint32_t i = gridDim.x - 1 - blockIdx.x; i < sizes[kByBlock]; i += gridDim.x) {
    visit(load_slice(launch, launch.queue(kByBlock, side)[i], threadIdx.x, kThreads));
  }
  for (std::uint32_t i = grid_warps() - 1 - grid_warp(); i < sizes[kByWarp]; i += grid_warps()) {
    visit(load_slice(launch, launch.queue(kByWarp, side)[i], lane(), kWarp));
  }
  expand_short_rows(launch, launch.queue(kByThread, side), sizes[kByThread], visit);
}

// The frontier is what the visited bitmap has and the other lacks. A thread takes a byte of it.
inline __device__ void bitmap_to_queues(const Launch& launch, Shared& shared) {
  const auto* now = reinterpret_cast<const std::uint8_t*>(launch.bitmap(shared.cursor.bitmap));
  const auto* before =
      reinterpret_cast<const std::uint8_t*>(launch.bitmap(shared.cursor.bitmap ^ 1));
  const std::uint32_t bytes = launch.tiles * (SearchGraph::kTile / 8);
  enqueue_together(launch, shared, [&](auto visit) {
    for (std::uint32_t i = grid_warp() * kWarp + lane(); i < bytes; i += grid_warps() * kWarp) {
      for (unsigned fresh = now[i] & ~before[i]; fresh != 0; fresh &= fresh - 1) {
        visit(row_at(launch.out, i * 8 + __ffs(static_cast<int>(fresh)) - 1));
      }
    }
  });
}

}  // namespace wavecut::on_cuda
