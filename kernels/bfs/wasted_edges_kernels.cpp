#include "kernels/bfs/wasted_edges.hpp"

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

WastedEdges find_wasted_edges(const SearchGraph& graph, const DeviceTree& tree, Level level,
                              Direction direction) {
  const VertexId n = graph.vertex_count;
  DeviceArray<std::uint32_t> work =
      WAVECUT_BACKEND::work_by_vertex(graph, tree.levels, level, direction);
  const std::uint32_t of_last = work.download_at(n - 1);
  WAVECUT_BACKEND::scan32(work);
  const EdgeId examined = EdgeId{work.download_at(n - 1)} + of_last;
  WastedEdges wasted{{graph.device(), std::min<std::size_t>(examined, kMostWastedDrawn)}, examined};

  const bool push = direction == Direction::kPush;
  const RowsView rows = push ? graph.forward() : graph.backward();
  const std::uint32_t* before = work.data();
  const VertexId* rank_of = graph.rank_of.data();
  const VertexId* vertex_at = graph.vertex_at.data();
  const Level* levels = tree.levels.data();
  const VertexId* parents = tree.parents.data();
  const std::size_t count = wasted.sample.size();
  Edge* sample = wasted.sample.data();
  for_each(count, [=] WAVECUT_HD(std::size_t i) {
    const EdgeId first = i * examined / count;
    const EdgeId chosen =
        first + Random(i).below(static_cast<std::uint32_t>((i + 1) * examined / count - first));
    const VertexId v = row_of(before, n, chosen);
    const VertexId rank =
        rows.targets[rows.offsets[rank_of == nullptr ? v : rank_of[v]] + chosen - before[v]];
    const VertexId u = vertex_at == nullptr ? rank : vertex_at[rank];
    const bool useful = push ? levels[u] == level + 1 && parents[u] == v : levels[u] == level;
    sample[i] = {v, useful ? v : u};
  });
  return wasted;
}

}  // namespace wavecut::WAVECUT_BACKEND
