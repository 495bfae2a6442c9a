#include "kernels/partition/ghosts.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

GhostLayers find_ghosts(const DeviceCsr& csr, const DeviceParts& parts, PartId part,
                        unsigned depth) {
  const VertexId n = csr.vertex_count();
  DeviceArray<std::uint32_t> distances(csr.device(), n);
  auto layer_sizes = DeviceArray<VertexId>::filled(csr.device(), depth, 0);
  std::uint32_t* distance = distances.data();
  VertexId* sizes = layer_sizes.data();
  const PartId* part_of = parts.of_vertex.data();
  const EdgeId* offsets = csr.offsets.data();
  const VertexId* targets = csr.targets.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) { distance[v] = part_of[v] == part ? 0 : kOutside; });
  for (unsigned layer = 0; layer < depth; ++layer) {
    for_each(n, [=] WAVECUT_HD(std::size_t u) {
      if (racy_load(distance[u]) != layer) return;
      VertexId found = 0;
      for (EdgeId e = offsets[u]; e < offsets[u + 1]; ++e) {
        if (atomic_swap(distance[targets[e]], kOutside, layer + 1)) ++found;
      }
      if (found > 0) atomic_add(sizes[layer], found);
    });
  }
  Layers result(csr.device(), n);
  std::uint8_t* layers = result.data();
  for_each(n,
           [=] WAVECUT_HD(std::size_t v) { layers[v] = static_cast<std::uint8_t>(distance[v]); });
  return {std::move(result), layer_sizes.download()};
}

}  // namespace wavecut::WAVECUT_BACKEND
