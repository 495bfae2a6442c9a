// Arcs are first dealt into buckets of consecutive rows, and each bucket is then sorted in cache.
// That takes no atomics, and no write misses the cache more than once a line.
#include "core/graph/csr.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/tasks.hpp"

namespace wavecut {
namespace {

// As many as a core can write to at once without thrashing.
constexpr int kBucketBits = 10;
constexpr std::size_t kMostGroups = 256;

struct Buckets {
  int shift;  // a bucket has 2^shift rows
  std::vector<EdgeId> starts;
  Unfilled<VertexId> heads;
  Unfilled<std::uint16_t> rows;  // of each head, within its bucket

  [[nodiscard]] std::size_t count() const { return starts.size() - 1; }
};

// `arcs(chunk, visit)` lists a chunk's arcs, and `spent(chunk)` follows the last time it does.
template <class Arcs, class Spent>
Buckets deal(VertexId n, std::size_t chunks, Arcs arcs, Spent spent) {
  const int shift = std::clamp(static_cast<int>(std::bit_width(n)) - kBucketBits, 6, 16);
  const std::size_t count = (n >> shift) + 1;
  const std::size_t groups = std::min(chunks, kMostGroups);
  const auto each_chunk = [&](auto work) {
    run_tasks(groups, [&](std::size_t g) {
      for (std::size_t c = g * chunks / groups; c < (g + 1) * chunks / groups; ++c) work(g, c);
    });
  };

  std::vector<EdgeId> next(groups * count);
  each_chunk([&](std::size_t group, std::size_t chunk) {
    EdgeId* sizes = &next[group * count];
    arcs(chunk, [=](VertexId tail, VertexId) { ++sizes[tail >> shift]; });
  });
  Buckets buckets{shift, {0}, {}, {}};
  EdgeId total = 0;
  for (std::size_t b = 0; b < count; ++b) {
    for (std::size_t g = 0; g < groups; ++g) total += std::exchange(next[g * count + b], total);
    buckets.starts.push_back(total);
  }

  buckets.heads.resize(total);
  buckets.rows.resize(total);
  each_chunk([&](std::size_t group, std::size_t chunk) {
    arcs(chunk, [shift, places = &next[group * count], heads = buckets.heads.data(),
                 rows = buckets.rows.data()](VertexId tail, VertexId head) {
      const EdgeId at = places[tail >> shift]++;
      heads[at] = head;
      rows[at] = static_cast<std::uint16_t>(tail & ((1U << shift) - 1));
    });
    spent(chunk);
  });
  return buckets;
}

// Leaves the rows one after the other at the start of the bucket, without repeats.
void sort_bucket(Buckets& buckets, std::size_t bucket, std::span<EdgeId> degrees) {
  const EdgeId begin = buckets.starts[bucket];
  const EdgeId end = buckets.starts[bucket + 1];
  for (EdgeId e = begin; e < end; ++e) ++degrees[buckets.rows[e]];
  std::vector<EdgeId> next(degrees.size());
  std::exclusive_scan(degrees.begin(), degrees.end(), next.begin(), EdgeId{0});
  thread_local Unfilled<VertexId> by_row;
  by_row.resize(end - begin);
  for (EdgeId e = begin; e < end; ++e) by_row[next[buckets.rows[e]]++] = buckets.heads[e];

  VertexId* kept = buckets.heads.data() + begin;
  for (std::size_t r = 0; r < degrees.size(); ++r) {
    const std::span row(by_row.data() + next[r] - degrees[r], degrees[r]);
    if (!std::ranges::is_sorted(row)) std::ranges::sort(row);
    degrees[r] = std::ranges::unique_copy(row, kept).out - kept;
    kept += degrees[r];
  }
  if (by_row.capacity() > 1 << 20) by_row = Unfilled<VertexId>();
}

Csr sort_buckets(VertexId n, Buckets buckets) {
  Csr csr;
  csr.offsets.resize(n + 1);
  const auto first_row = [&](std::size_t b) { return std::min<EdgeId>(b << buckets.shift, n); };
  run_tasks(buckets.count(), [&](std::size_t b) {
    sort_bucket(buckets, b,
                std::span(csr.offsets).subspan(first_row(b) + 1, first_row(b + 1) - first_row(b)));
  });
  buckets.rows = Unfilled<std::uint16_t>();
  std::inclusive_scan(csr.offsets.begin(), csr.offsets.end(), csr.offsets.begin());
  if (csr.offsets.back() == buckets.heads.size()) {
    csr.targets = std::move(buckets.heads);
    return csr;
  }
  csr.targets.resize(csr.offsets.back());
  run_tasks(buckets.count(), [&](std::size_t b) {
    const EdgeId begin = csr.offsets[first_row(b)];
    std::copy_n(buckets.heads.data() + buckets.starts[b], csr.offsets[first_row(b + 1)] - begin,
                csr.targets.data() + begin);
  });
  return csr;
}

}  // namespace

Csr build_csr(VertexId vertex_count, EdgeBatches batches, Orientation orientation) {
  const auto arcs = [&](std::size_t batch, auto visit) {
    for (const auto [tail, head] : batches[batch]) {
      if (tail == head) continue;
      visit(tail, head);
      if (orientation == Orientation::kBoth) visit(head, tail);
    }
  };
  const auto release = [&](std::size_t batch) { batches[batch] = std::vector<Edge>(); };
  return sort_buckets(vertex_count, deal(vertex_count, batches.size(), arcs, release));
}

Csr transpose(const Csr& csr, VertexId column_count) {
  constexpr VertexId kChunkRows = 4096;
  const VertexId n = csr.vertex_count();
  const auto arcs = [&](std::size_t chunk, auto visit) {
    const auto first = static_cast<VertexId>(chunk * kChunkRows);
    for (VertexId u = first; u < std::min(n, first + kChunkRows); ++u) {
      for (const VertexId v : csr.neighbours(u)) visit(v, u);
    }
  };
  return sort_buckets(column_count,
                      deal(column_count, ceil_div(n, kChunkRows), arcs, [](std::size_t) {}));
}

Csr unite(const Csr& a, const Csr& b) {
  const VertexId n = a.vertex_count();
  Csr both;
  both.offsets.resize(n + 1);
#pragma omp parallel
  {
    std::vector<VertexId> shared;
#pragma omp for schedule(dynamic, 1024)
    for (VertexId v = 0; v < n; ++v) {
      shared.clear();
      std::ranges::set_intersection(a.neighbours(v), b.neighbours(v), std::back_inserter(shared));
      both.offsets[v + 1] = EdgeId{a.degree(v)} + b.degree(v) - shared.size();
    }
  }
  std::inclusive_scan(both.offsets.begin(), both.offsets.end(), both.offsets.begin());
  both.targets.resize(both.offsets.back());
#pragma omp parallel for schedule(dynamic, 1024)
  for (VertexId v = 0; v < n; ++v)
    std::ranges::set_union(a.neighbours(v), b.neighbours(v), both.targets.data() + both.offsets[v]);
  return both;
}

}  // namespace wavecut
