#include "kernels/device/check_csr.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

VertexId first_bad_row(const DeviceCsr& csr) {
  auto found = DeviceArray<VertexId>::filled(csr.device(), 1, 0xFF);
  VertexId* first = found.data();
  const EdgeId* offsets = csr.offsets.data();
  const VertexId* targets = csr.targets.data();
  const VertexId n = csr.vertex_count();
  const EdgeId entries = csr.entry_count();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const bool ends = (v > 0 || offsets[0] == 0) && (v + 1 < n || offsets[n] == entries);
    if (!ends || offsets[v] > offsets[v + 1] || offsets[v + 1] > entries)
      atomic_min(*first, static_cast<VertexId>(v));
  });
  if (const VertexId bad = found.download_at(0); bad != kNoVertex) return bad;
  for_each_entry(csr.offsets, entries, [=] WAVECUT_HD(VertexId row, EdgeId entry) {
    if (targets[entry] >= n || targets[entry] == row) atomic_min(*first, row);
  });
  return found.download_at(0);
}

}  // namespace wavecut::WAVECUT_BACKEND
