#include "core/graph/csr.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "core/tasks.hpp"

namespace wavecut {
namespace {

template <class Visit>
void for_each_arc(const EdgeBatches& batches, Orientation orientation, Visit visit) {
  run_tasks(batches.size(), [&](std::size_t batch) {
    for (const auto [tail, head] : batches[batch]) {
      if (tail == head) continue;
      if (orientation != Orientation::kBackward) visit(tail, head);
      if (orientation != Orientation::kForward) visit(head, tail);
    }
  });
}

EdgeId take_one(EdgeId& counter) {
  return std::atomic_ref(counter).fetch_add(1, std::memory_order_relaxed);
}

Csr sorted_without_repeats(Csr csr) {
  const VertexId n = csr.vertex_count();
  std::vector<EdgeId> kept(n + 1, 0);
#pragma omp parallel for schedule(dynamic, 1024)
  for (VertexId v = 0; v < n; ++v) {
    const std::span row(csr.targets.data() + csr.offsets[v], csr.degree(v));
    std::ranges::sort(row);
    kept[v + 1] = row.size() - std::ranges::unique(row).size();
  }
  std::inclusive_scan(kept.begin(), kept.end(), kept.begin());
  if (kept.back() == csr.entry_count()) return csr;

  std::vector<VertexId> targets(kept.back());
#pragma omp parallel for schedule(dynamic, 1024)
  for (VertexId v = 0; v < n; ++v) {
    std::copy_n(csr.neighbours(v).begin(), kept[v + 1] - kept[v], targets.data() + kept[v]);
  }
  return {std::move(kept), std::move(targets)};
}

}  // namespace

Csr build_csr(VertexId vertex_count, const EdgeBatches& batches, Orientation orientation) {
  Csr csr;
  csr.offsets.assign(vertex_count + 1, 0);
  for_each_arc(batches, orientation, [&](VertexId u, VertexId) { take_one(csr.offsets[u + 1]); });
  std::inclusive_scan(csr.offsets.begin(), csr.offsets.end(), csr.offsets.begin());

  csr.targets.resize(csr.offsets.back());
  std::vector<EdgeId> next = csr.offsets;
  for_each_arc(batches, orientation,
               [&](VertexId u, VertexId v) { csr.targets[take_one(next[u])] = v; });
  return sorted_without_repeats(std::move(csr));
}

}  // namespace wavecut
