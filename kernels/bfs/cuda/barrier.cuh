// The grid-wide barrier between phases, and the decision that follows it.
//
// On a mesh a level is a microsecond of work, so the barrier is most of its cost. A block that
// keeps its finds in shared memory has published nothing but atomics, which have already returned.
// It arrives without a fence, and its counts ride in the same atomic as its arrival.
#pragma once

#include <cuda/atomic>

#include "kernels/bfs/cuda/state.cuh"

namespace wavecut::on_cuda {

// The fields of `Gate::arrivals`, from the lowest bit: blocks, blocks that published, and the
// vertices and edges that blocks kept to themselves.
inline constexpr unsigned kMostBlocks = 511;
inline constexpr unsigned kPublishersShift = 10;
inline constexpr unsigned kVerticesShift = 20;
inline constexpr unsigned kEdgesShift = 42;
static_assert(kMostBlocks * kLocalEdges < 1U << (kEdgesShift - kVerticesShift));

// For one thread of each block. `publish` makes the block's writes visible to all others.
// Returns the sums over the grid.
inline __device__ Discovered meet(const Launch& launch, Cursor& cursor,
                                  const Discovered& discovered, bool publish) {
  Gate& gate = launch.gates[cursor.gate];
  unsigned long long arrival = 1;
  if (publish) {
    if (discovered.vertices != 0) atomicAdd(&gate.tally.vertices, discovered.vertices);
    if (discovered.edges != 0) atomicAdd(&gate.tally.edges, discovered.edges);
    if (discovered.examined != 0) atomicAdd(&gate.tally.examined, discovered.examined);
    cuda::atomic_thread_fence(cuda::memory_order_acq_rel, cuda::thread_scope_device);
    arrival |= 1U << kPublishersShift;
  } else {
    arrival |= static_cast<unsigned long long>(discovered.vertices) << kVerticesShift |
               static_cast<unsigned long long>(discovered.edges) << kEdgesShift;
  }

  unsigned long long sums = arrival;
  if (gridDim.x > 1) {
    const unsigned long long seen = cursor.arrivals_seen[cursor.gate];
    atomicAdd(&gate.arrivals, arrival);
    do {
      asm volatile("ld.relaxed.gpu.global.u64 %0, [%1];"
                   : "=l"(sums)
                   : "l"(&gate.arrivals)
                   : "memory");
      sums -= seen;
    } while (sums % (1U << kPublishersShift) != gridDim.x);
    cursor.arrivals_seen[cursor.gate] = seen + sums;
  }

  Discovered total{static_cast<std::uint32_t>(sums % (1ULL << kEdgesShift) >> kVerticesShift),
                   static_cast<std::uint32_t>(sums >> kEdgesShift), 0,
                   static_cast<std::uint32_t>(sums % (1U << kVerticesShift) >> kPublishersShift)};
  for (std::uint32_t& size : cursor.queue_sizes) size = 0;
  if (total.spills != 0) {
    cuda::atomic_thread_fence(cuda::memory_order_acq_rel, cuda::thread_scope_device);
    const Tally now = gate.tally;
    Tally& seen = cursor.tally_seen[cursor.gate];
    for (unsigned tier = 0; tier < kTiers; ++tier) {
      cursor.queue_sizes[tier] = now.queued[tier] - seen.queued[tier];
    }
    total.vertices += now.vertices - seen.vertices;
    total.edges += now.edges - seen.edges;
    total.examined = now.examined - seen.examined;
    seen = now;
  }
  cursor.gate ^= 1;
  return total;
}

inline __device__ Phase push_phase(const Launch& launch, const Cursor& cursor) {
  if (!cursor.queued) return Phase::kConvert;
  return cursor.wave.edges < launch.bitmap_push_edges ? Phase::kPushToQueue : Phase::kPushToBitmap;
}

// The first phase of the cursor's level.
inline __device__ Phase opening_phase(const Launch& launch, const Cursor& cursor) {
  if (cursor.wave.vertices == 0 || cursor.level == launch.stop_level) return Phase::kStop;
  const unsigned forced =
      cursor.level < launch.forced_levels ? __ldg(launch.forced + cursor.level) : 0;
  const Direction direction =
      forced != 0 ? static_cast<Direction>(forced - 1) : choose_direction(launch.rule, cursor.wave);
  return direction == Direction::kPull ? Phase::kPull : push_phase(launch, cursor);
}

// For the leader, between two block barriers: waits for the grid and moves the cursor on.
inline __device__ void end_phase(const Launch& launch, Shared& shared, bool publish) {
  Cursor& cursor = shared.cursor;
  const Phase phase = cursor.phase;
  shared.discovered[cursor.gate ^ 1] = {};
  const Discovered total = meet(launch, cursor, shared.discovered[cursor.gate], publish);
  DeviceRecord& record = launch.records[cursor.level - launch.first_level];

  if (phase == Phase::kPushToBitmap) {
    cursor.phase = Phase::kSweep;
    return;
  }
  if (phase == Phase::kConvert) {
    if (blockIdx.x == 0) record.converted = clock64();
    cursor.queued = true;
    cursor.phase = push_phase(launch, cursor);
    return;
  }

  const Direction taken = phase == Phase::kPull ? Direction::kPull : Direction::kPush;
  if (blockIdx.x == 0) {
    record.frontier = cursor.wave.vertices;
    record.frontier_edges = static_cast<std::uint32_t>(cursor.wave.edges);
    record.examined = total.examined;
    record.direction = taken;
    record.ended = clock64();
  }
  cursor.wave.advance(taken, total.vertices, total.edges);
  ++cursor.level;
  cursor.queued = phase == Phase::kPushToQueue;
  if (!cursor.queued) cursor.bitmap ^= 1;
  cursor.phase = opening_phase(launch, cursor);
  // Bitmap phases read through the L1 cache, which has not seen other blocks' atomics.
  if (total.spills == 0 && cursor.phase != Phase::kPushToQueue) __threadfence();
}

}  // namespace wavecut::on_cuda
