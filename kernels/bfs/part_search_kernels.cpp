#include "kernels/bfs/part_search.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

DeviceArray<std::uint32_t> bits_on_level(const DeviceArray<Level>& levels,
                                         const DeviceArray<VertexId>& vertices, Level level) {
  const std::size_t count = vertices.size();
  DeviceArray<std::uint32_t> words(vertices.device(), ceil_div<std::size_t>(count, 32));
  std::uint32_t* out = words.data();
  const Level* level_of = levels.data();
  const VertexId* listed = vertices.data();
  for_each(words.size(), [=] WAVECUT_HD(std::size_t word) {
    std::uint32_t bits = 0;
    for (std::size_t i = word * 32; i < word * 32 + 32 && i < count; ++i)
      bits |= (level_of[listed[i]] == level ? 1U : 0U) << i % 32;
    out[word] = bits;
  });
  return words;
}

DeviceArray<Edge> arcs_to_unreached(const SearchGraph& graph, const DeviceArray<Level>& levels,
                                    const DeviceArray<VertexId>& vertices) {
  const RowsView out = graph.forward();
  const Level* level_of = levels.data();
  const VertexId* listed = vertices.data();
  return collect<Edge>(graph.device(), vertices.size(),
                       [=] WAVECUT_HD(std::size_t begin, std::size_t end, Collector<Edge>& yield) {
                         for (std::size_t i = begin; i < end; ++i) {
                           for (std::uint32_t e = out.offsets[listed[i]];
                                e < out.offsets[listed[i] + 1]; ++e) {
                             if (level_of[out.targets[e]] == kUnreached)
                               yield({listed[i], out.targets[e]});
                           }
                         }
                       });
}

}  // namespace wavecut::WAVECUT_BACKEND
