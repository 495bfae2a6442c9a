#include "kernels/partition/keys.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

Keys distinct(Keys& keys) {
  sort_keys(keys);
  const std::uint64_t* sorted = keys.data();
  return select<std::uint64_t>(
      keys.device(), keys.size(),
      [=] WAVECUT_HD(std::size_t i) { return i == 0 || sorted[i] != sorted[i - 1]; },
      [=] WAVECUT_HD(std::size_t i) { return sorted[i]; });
}

DeviceArray<Tally> tally(Keys& keys) {
  sort_keys(keys);
  const std::uint64_t* sorted = keys.data();
  const std::size_t count = keys.size();
  return select<Tally>(
      keys.device(), count,
      [=] WAVECUT_HD(std::size_t i) { return i == 0 || sorted[i] != sorted[i - 1]; },
      [=] WAVECUT_HD(std::size_t i) {
        return Tally{sorted[i], place_of_key(sorted + i, count - i, sorted[i] + 1)};
      });
}

Keys find_contacts(const DeviceCsr& csr, const DeviceArray<PartId>& parts) {
  const EdgeId* offsets = csr.offsets.data();
  const VertexId* targets = csr.targets.data();
  const PartId* part_of = parts.data();
  const VertexId n = csr.vertex_count();
  Keys ends = collect<std::uint64_t>(
      csr.device(), csr.entry_count(),
      [=] WAVECUT_HD(std::size_t begin, std::size_t end, Collector<std::uint64_t>& yield) {
        walk_entries(offsets, n, begin, end, [&](VertexId u, EdgeId e) {
          if (part_of[targets[e]] != part_of[u]) yield(pack(u, part_of[targets[e]]));
        });
      });
  return distinct(ends);
}

}  // namespace wavecut::WAVECUT_BACKEND
