// The loops that *_kernels.cpp files are written in. Under nvcc they launch CUDA
// kernels in the current device's stream; otherwise they are OpenMP loops.
#pragma once

#include <algorithm>
#include <optional>

#include "core/threads.hpp"
#include "kernels/device/atomics.hpp"
#include "kernels/device/device_graph.hpp"
#include "kernels/device/primitives.hpp"

#ifdef __CUDACC__
#include "kernels/device/cuda_device.hpp"
#endif

namespace wavecut::WAVECUT_BACKEND {

#ifdef __CUDACC__
inline constexpr std::size_t kRun = 16;  // consecutive items for one thread

inline constexpr std::size_t kBlock = 256;

template <class Body>
__global__ void run_each(std::size_t count, Body body) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < count) body(i);
}

template <class Body>
void for_each(std::size_t count, Body body, std::size_t /*grain*/ = 0) {
  if (count == 0) return;
  run_each<<<ceil_div(count, kBlock), kBlock, 0, current_stream()>>>(count, body);
  check_cuda(cudaGetLastError(), "launching a kernel");
}

template <class Body>
std::optional<double> occupancy_of() {
  return occupancy(reinterpret_cast<const void*>(run_each<Body>), kBlock);
}
#else
inline constexpr std::size_t kRun = 2048;

template <class Body>
std::optional<double> occupancy_of() {
  return std::nullopt;
}

// A core takes `grain` items at a time.
template <class Body>
void for_each(std::size_t count, Body body, std::size_t grain = kRun) {
  const bool shared = count > grain && adapt_threads() > 1;
#pragma omp parallel for schedule(dynamic, grain) if (shared) firstprivate(body)
  for (std::size_t i = 0; i < count; ++i) body(i);
}
#endif

// `body(begin, end)` for runs of consecutive items, so that it can sum before it touches memory.
template <class Body>
void for_each_run(std::size_t count, Body body) {
  for_each(
      ceil_div(count, kRun),
      [=] WAVECUT_HD(std::size_t run) {
        const std::size_t end = (run + 1) * kRun;
        body(run * kRun, end < count ? end : count);
      },
      1);
}

// The row that holds a CSR entry.
template <class Offset>
WAVECUT_HD VertexId row_of(const Offset* offsets, VertexId rows, EdgeId entry) {
  VertexId low = 0;
  for (VertexId high = rows; high - low > 1;) {
    const VertexId middle = low + (high - low) / 2;
    (offsets[middle] <= entry ? low : high) = middle;
  }
  return low;
}

// `body(row, entry)` for the entries from `begin` to `end`.
template <class Offset, class Body>
WAVECUT_HD void walk_entries(const Offset* offsets, VertexId rows, EdgeId begin, EdgeId end,
                             Body&& body) {
  VertexId row = row_of(offsets, rows, begin);
  for (EdgeId entry = begin; entry < end; ++entry) {
    if (entry == offsets[row + 1]) {
      row = entry < offsets[row + 2] ? row + 1 : row_of(offsets, rows, entry);
    }
    body(row, entry);
  }
}

// `body(row, entry)` for every entry. Work is split by entries, so hubs cost no more than others.
template <class Offset, class Body>
void for_each_entry(const DeviceArray<Offset>& row_offsets, EdgeId entries, Body body) {
  const Offset* offsets = row_offsets.data();
  const auto rows = static_cast<VertexId>(row_offsets.size() - 1);
#ifdef __CUDACC__
  // A warp takes consecutive entries, so that its loads coalesce, and several in turn only once the
  // card is full.
  constexpr EdgeId kWarp = 32;
  const EdgeId turns = std::clamp<EdgeId>(entries / resident_threads(), 1, kRun);
  for_each(ceil_div(entries, kWarp * turns) * kWarp, [=] WAVECUT_HD(std::size_t thread) {
    const EdgeId first = thread / kWarp * kWarp * turns;
    VertexId row = row_of(offsets, rows, first);
    for (EdgeId turn = 0, entry = first + thread % kWarp; turn < turns && entry < entries;
         ++turn, entry += kWarp) {
      VertexId span = 1;
      while (span < rows - row && offsets[row + span] <= entry) {
        row += span;
        span *= 2;
      }
      row += row_of(offsets + row, span < rows - row ? span : rows - row, entry);
      body(row, entry);
    }
  });
#else
  for_each_run(entries, [=](std::size_t begin, std::size_t end) {
    walk_entries(offsets, rows, begin, end, body);
  });
#endif
}

// Takes a run's results: counts them on the first pass, and stores them on the second.
template <class T>
struct Collector {
  T* out;
  std::uint64_t count;

  WAVECUT_HD void operator()(const T& value) {
    if (out != nullptr) out[count] = value;
    ++count;
  }
};

// Everything that `produce(begin, end, collector)` yields, in order. It is called twice a run.
template <class T, class Produce>
DeviceArray<T> collect(Device& device, std::size_t count, Produce produce) {
  auto run_starts = DeviceArray<std::uint64_t>::filled(device, ceil_div(count, kRun) + 1, 0);
  std::uint64_t* starts = run_starts.data();
  for_each_run(count, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    Collector<T> counter{nullptr, 0};
    produce(begin, end, counter);
    starts[begin / kRun] = counter.count;
  });
  scan64(run_starts);

  DeviceArray<T> results(device, run_starts.download_at(run_starts.size() - 1));
  T* out = results.data();
  for_each_run(count, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    Collector<T> writer{out, starts[begin / kRun]};
    if (starts[begin / kRun + 1] > writer.count) produce(begin, end, writer);
  });
  return results;
}

// `value(i)` for each i that `keep(i)` accepts, in order.
template <class T, class Keep, class Value>
DeviceArray<T> select(Device& device, std::size_t count, Keep keep, Value value) {
  return collect<T>(device, count,
                    [=] WAVECUT_HD(std::size_t begin, std::size_t end, Collector<T>& yield) {
                      for (std::size_t i = begin; i < end; ++i) {
                        if (keep(i)) yield(value(i));
                      }
                    });
}

}  // namespace wavecut::WAVECUT_BACKEND
