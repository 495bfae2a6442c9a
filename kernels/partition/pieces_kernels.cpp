// Lock-free union-find over the edges within parts (after Jaiganesh and Burtscher, 2018). A parent
// is always below its child, so each piece is named by its first vertex.
#include "kernels/device/parallel.hpp"
#include "kernels/partition/metrics.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// Halves the path on its way. A stale read gives an older ancestor, which is as good.
WAVECUT_HD VertexId find_root(VertexId* parents, VertexId v) {
  VertexId parent = racy_load(parents[v]);
  for (VertexId next = racy_load(parents[parent]); next != parent;
       next = racy_load(parents[parent])) {
    racy_store(parents[v], next);
    v = parent;
    parent = next;
  }
  return parent;
}

WAVECUT_HD void unite(VertexId* parents, VertexId u, VertexId v) {
  u = find_root(parents, u);
  v = find_root(parents, v);
  while (u != v) {
    const VertexId high = u > v ? u : v;
    const VertexId low = u > v ? v : u;
    const VertexId seen = atomic_replace(parents[high], high, low);
    if (seen == high) return;
    u = seen;
    v = low;
  }
}

DeviceArray<VertexId> join_within_parts(const DeviceCsr& csr, const PartId* parts) {
  DeviceArray<VertexId> forest(csr.device(), csr.vertex_count());
  VertexId* parents = forest.data();
  const VertexId* targets = csr.targets.data();
  for_each(forest.size(), [=] WAVECUT_HD(std::size_t v) { parents[v] = static_cast<VertexId>(v); });
  for_each_entry(csr.offsets, csr.entry_count(), [=] WAVECUT_HD(VertexId u, EdgeId e) {
    if (targets[e] < u && parts[targets[e]] == parts[u]) unite(parents, u, targets[e]);
  });
  return forest;
}

}  // namespace

void count_pieces(const DeviceCsr& csr, DeviceParts& parts, DeviceArray<PartRecord>& records) {
  const VertexId n = csr.vertex_count();
  const PartId* part_of = parts.of_vertex.data();
  PartRecord* rows = records.data();
  DeviceArray<VertexId> forest = join_within_parts(csr, part_of);
  VertexId* parents = forest.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    if (parents[v] == v) atomic_add(rows[part_of[v]].pieces, 1);
  });

  // Only split parts need the sizes of their pieces.
  auto piece_sizes = DeviceArray<VertexId>::filled(csr.device(), n, 0);
  auto largest_pieces = DeviceArray<std::uint64_t>::filled(csr.device(), records.size(), 0);
  VertexId* sizes = piece_sizes.data();
  std::uint64_t* largest = largest_pieces.data();
  std::uint8_t* marks = parts.marks.data();
  for_each(n, [=] WAVECUT_HD(VertexId v) {
    if (rows[part_of[v]].pieces > 1) atomic_add(sizes[find_root(parents, v)], 1);
  });
  for_each(n, [=] WAVECUT_HD(VertexId v) {
    if (sizes[v] > 0) atomic_max(largest[part_of[v]], pack(sizes[v], ~v));
  });
  for_each(n, [=] WAVECUT_HD(VertexId v) {
    PartRecord& row = rows[part_of[v]];
    if (row.pieces == 1 || find_root(parents, v) == ~low_half(largest[part_of[v]])) return;
    marks[v] |= kStray;
    atomic_add(row.strays, 1);
    atomic_max(row.last_stray, v);
  });
}

}  // namespace wavecut::WAVECUT_BACKEND
