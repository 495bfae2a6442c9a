// Push: the frontier's edges claim their far ends.
//
// A block keeps the short rows that it wins in shared memory, one edge to a thread, and expands
// them itself at the next level. Only a block that holds a hub, or more than its share, spills to
// the global queues, from which all blocks take evenly.
#pragma once

#include "kernels/bfs/cuda/barrier.cuh"
#include "kernels/bfs/cuda/queues.cuh"

namespace wavecut::on_cuda {

// A thread's part of its block's own frontier. The first edge is read while the block waits at the
// barrier, which leaves the claim as the only trip to memory that a level has to wait for.
struct LocalFrontier {
  std::uint32_t edges = 0;  // in the whole block
  VertexId target = 0;
  std::uint32_t target_begin = 0;
  std::uint32_t target_end = 0;

  __device__ void read(const Launch& launch, std::uint32_t entry) {
    target = __ldg(launch.out.targets + entry);
    target_begin = __ldg(launch.out.offsets + target);
    target_end = __ldg(launch.out.offsets + target + 1);
  }
};

inline __device__ bool claim(std::uint32_t* visited, VertexId v) {
  return (atomicOr(visited + v / 32, bit_of(v)) & bit_of(v)) == 0;
}

inline __device__ void keep(const Launch& launch, Shared& shared, unsigned gate, Row row) {
  Discovered& discovered = shared.discovered[gate];
  const std::uint32_t place = atomicAdd(&discovered.vertices, 1);
  const std::uint32_t first = atomicAdd(&discovered.edges, row.size);
  if (place < kStaged) {
    shared.push.staged[place] = row;
  } else {
    enqueue(launch, shared.cursor, row);
  }
  if (place >= kStaged || row.size > kThreadRow || first + row.size > kLocalEdges) {
    atomicOr(&discovered.spills, 1);
    return;
  }
  for (std::uint32_t i = 0; i < row.size; ++i) shared.push.edges[gate][first + i] = row.begin + i;
}

inline __device__ void push_to_queue(const Launch& launch, Shared& shared, LocalFrontier& local,
                                     Probe probe) {
  const Cursor& cursor = shared.cursor;
  const unsigned gate = cursor.gate;
  const Level next_level = cursor.level + 1;
  std::uint32_t* visited = launch.bitmap(cursor.bitmap);

  for (unsigned i = threadIdx.x; i < local.edges; i += kThreads) {
    if (i >= kThreads) local.read(launch, shared.push.edges[gate ^ 1][i]);
    probe.examine(launch.out.targets + shared.push.edges[gate ^ 1][i], visited + local.target / 32);
    const bool won = claim(visited, local.target);
    probe.claims(1, won ? 1 : 0);
    if (!won) continue;
    keep(launch, shared, gate, {local.target_begin, local.target_end - local.target_begin});
    launch.levels[local.target] = next_level;
  }
  expand_queues(launch, cursor, [&](const Batch& batch) {
    std::uint32_t seen[kBatch];
    Row rows[kBatch];
#pragma unroll
    for (unsigned i = 0; i < kBatch; ++i) {
      const VertexId v = batch.targets[i];
      seen[i] = v == kNoVertex ? ~0U : atomicOr(visited + v / 32, bit_of(v));
      if (v == kNoVertex) continue;
      rows[i] = row_at(launch.out, v);
      probe.examine(launch.out.targets + batch.entries[i], visited + v / 32);
      probe.claims(1, (seen[i] & bit_of(v)) == 0 ? 1 : 0);
    }
#pragma unroll
    for (unsigned i = 0; i < kBatch; ++i) {
      if ((seen[i] & bit_of(batch.targets[i])) != 0) continue;
      keep(launch, shared, gate, rows[i]);
      launch.levels[batch.targets[i]] = next_level;
    }
  });
  // One edge a thread is as fast as none, so a block may hold that many whatever the others hold.
  const bool crowded_grid = cursor.wave.edges > gridDim.x * (kThreads / 2);
  const bool last_of_launch = next_level == launch.stop_level;
  __syncthreads();

  const Discovered discovered = shared.discovered[gate];
  const bool spill =
      discovered.spills != 0 || last_of_launch || (discovered.edges > kThreads && !crowded_grid);
  if (spill) {
    enqueue_together(launch, shared, [&](auto visit) {
      if (threadIdx.x < discovered.vertices) visit(shared.push.staged[threadIdx.x]);
    });
  }
  local.edges = spill ? 0 : discovered.edges;
  if (threadIdx.x == kLeader) end_phase(launch, shared, spill);
  if (threadIdx.x < local.edges) local.read(launch, shared.push.edges[gate][threadIdx.x]);
}

// Nothing waits for an atomic here; `sweep` finds out afterwards which bits are new. In degree
// order most edges end in the bitmap's first words, where the whole grid's atomics would queue up,
// so each block gathers those in shared memory.
inline __device__ void push_to_bitmap(const Launch& launch, Shared& shared,
                                      const LocalFrontier& local, Probe probe) {
  const Cursor& cursor = shared.cursor;
  const std::uint32_t* visited = launch.bitmap(cursor.bitmap);
  std::uint32_t* next = launch.bitmap(cursor.bitmap ^ 1);
  const auto set = [&](std::uint32_t word, std::uint32_t bits) {
    const std::uint32_t before = atomicOr(next + word, bits);
    if (probe.counters != nullptr) probe.claims(0, __popc(bits & ~before & ~visited[word]));
  };
  for (unsigned i = threadIdx.x; i < local.edges; i += kThreads) {
    const VertexId* entry = launch.out.targets + shared.push.edges[cursor.gate ^ 1][i];
    probe.examine(entry, next + *entry / 32);
    probe.claims(1, 0);
    set(*entry / 32, bit_of(*entry));
  }
  __syncthreads();
  for (unsigned i = threadIdx.x; i < kHotWords; i += kThreads) shared.hot[i] = 0;
  __syncthreads();

  // While nearly all is unvisited, looking first would save nothing.
  const bool look_first = cursor.wave.unexplored_edges < 8 * cursor.wave.edges;
  expand_queues(launch, cursor, [&](const Batch& batch) {
    bool fresh[kBatch];
#pragma unroll
    for (unsigned i = 0; i < kBatch; ++i) {
      const VertexId v = batch.targets[i];
      if (v != kNoVertex) probe.examine(launch.out.targets + batch.entries[i], next + v / 32);
      fresh[i] = v != kNoVertex && !(look_first && is_set(visited, v));
    }
#pragma unroll
    for (unsigned i = 0; i < kBatch; ++i) {
      const VertexId v = batch.targets[i];
      if (!fresh[i]) continue;
      probe.claims(1, 0);
      if (v / 32 < kHotWords) {
        atomicOr(&shared.hot[v / 32], bit_of(v));
      } else {
        set(v / 32, bit_of(v));
      }
    }
  });
  __syncthreads();
  for (unsigned i = threadIdx.x; i < kHotWords; i += kThreads) {
    if (shared.hot[i] != 0) set(i, shared.hot[i]);
  }
}

// Gives levels to the bits that `push_to_bitmap` added, and completes their bitmap.
inline __device__ void sweep(const Launch& launch, Shared& shared) {
  const Cursor& cursor = shared.cursor;
  const auto* visited = reinterpret_cast<const uint4*>(launch.bitmap(cursor.bitmap));
  auto* next = reinterpret_cast<uint4*>(launch.bitmap(cursor.bitmap ^ 1));
  const Level next_level = cursor.level + 1;
  Discovered own{};
  for (VertexId tile = grid_warp(); tile < launch.tiles; tile += grid_warps()) {
    const uint4 old = visited[tile];
    const uint4 set = next[tile];
    const std::uint32_t fresh[kBatch] = {set.x & ~old.x, set.y & ~old.y, set.z & ~old.z,
                                         set.w & ~old.w};
    __syncwarp();
    if (lane() == 0) next[tile] = {set.x | old.x, set.y | old.y, set.z | old.z, set.w | old.w};
    std::uint32_t degrees[kBatch];
#pragma unroll
    for (unsigned i = 0; i < kBatch; ++i) {
      const VertexId v = tile * SearchGraph::kTile + i * kWarp + lane();
      const bool found = (fresh[i] & bit_of(lane())) != 0;
      degrees[i] = found ? row_at(launch.out, v).size : 0;
      if (found) launch.levels[v] = next_level;
      own.vertices += found ? 1 : 0;
    }
    own.edges += degrees[0] + degrees[1] + degrees[2] + degrees[3];
  }
  add_to_block(shared.discovered[cursor.gate], own);
}

}  // namespace wavecut::on_cuda
