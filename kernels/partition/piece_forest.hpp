// Lock-free union-find over the edges within parts (after Jaiganesh and Burtscher, 2018). A parent
// is always below its child, so each piece is named by its first vertex.
#pragma once

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

// Halves the path on its way. A stale read gives an older ancestor, which is as good.
WAVECUT_HD inline VertexId find_root(VertexId* parents, VertexId v) {
  VertexId parent = racy_load(parents[v]);
  for (VertexId next = racy_load(parents[parent]); next != parent;
       next = racy_load(parents[parent])) {
    racy_store(parents[v], next);
    v = parent;
    parent = next;
  }
  return parent;
}

WAVECUT_HD inline void unite(VertexId* parents, VertexId u, VertexId v) {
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

template <class Offset>
DeviceArray<VertexId> join_within_parts(const DeviceArray<Offset>& offsets, const VertexId* targets,
                                        EdgeId entries, const PartId* parts) {
  DeviceArray<VertexId> forest(offsets.device(), offsets.size() - 1);
  VertexId* parents = forest.data();
  for_each(forest.size(), [=] WAVECUT_HD(std::size_t v) { parents[v] = static_cast<VertexId>(v); });
  for_each_entry(offsets, entries, [=] WAVECUT_HD(VertexId u, EdgeId e) {
    if (targets[e] < u && parts[targets[e]] == parts[u]) unite(parents, u, targets[e]);
  });
  return forest;
}

}  // namespace wavecut::WAVECUT_BACKEND
