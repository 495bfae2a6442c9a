#include "kernels/bfs/part_search.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

DeviceArray<std::uint32_t> bits_on_level(const DeviceArray<Level>& levels,
                                         const DeviceArray<VertexId>& vertices, Level level) {
  DeviceArray<std::uint32_t> words(levels.device(), vertices.size() / 32);
  std::uint32_t* out = words.data();
  const Level* level_of = levels.data();
  const VertexId* listed = vertices.data();
  for_each(words.size(), [=] WAVECUT_HD(std::size_t word) {
    std::uint32_t bits = 0;
    for (unsigned i = 0; i < 32; ++i) {
      const VertexId v = listed[word * 32 + i];
      bits |= (v != kNoVertex && level_of[v] == level ? 1U : 0U) << i;
    }
    out[word] = bits;
  });
  return words;
}

}  // namespace wavecut::WAVECUT_BACKEND
