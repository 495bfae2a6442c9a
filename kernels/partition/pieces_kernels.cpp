// Counts the connected pieces of each part.
#include "kernels/partition/metrics.hpp"
#include "kernels/partition/piece_forest.hpp"

namespace wavecut::WAVECUT_BACKEND {

void count_pieces(const DeviceCsr& csr, DeviceParts& parts, DeviceArray<PartRecord>& records) {
  const VertexId n = csr.vertex_count();
  const PartId* part_of = parts.of_vertex.data();
  PartRecord* rows = records.data();
  DeviceArray<VertexId> forest =
      join_within_parts(csr.offsets, csr.targets.data(), csr.entry_count(), part_of);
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
