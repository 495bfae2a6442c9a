#include "kernels/bfs/search_graph.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// A permutation, in which null stands for the identity.
struct Map {
  const VertexId* values;

  WAVECUT_HD VertexId operator()(std::size_t v) const {
    return values == nullptr ? static_cast<VertexId>(v) : values[v];
  }
};

struct Ranking {
  DeviceArray<VertexId> rank_of;
  DeviceArray<VertexId> vertex_at;
};

Ranking ranking_from(DeviceArray<VertexId> order) {
  DeviceArray<VertexId> inverse(order.device(), order.size());
  VertexId* rank_of = inverse.data();
  const VertexId* vertex_at = order.data();
  for_each(order.size(), [=] WAVECUT_HD(std::size_t rank) {
    rank_of[vertex_at[rank]] = static_cast<VertexId>(rank);
  });
  return {std::move(inverse), std::move(order)};
}

Ranking rank_by_degree(const DeviceCsr& out, const DeviceCsr* in) {
  const VertexId n = out.vertex_count();
  const EdgeId* leaving = out.offsets.data();
  const EdgeId* arriving = in == nullptr ? nullptr : in->offsets.data();
  DeviceArray<std::uint64_t> order(out.device(), n);
  std::uint64_t* keys = order.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    EdgeId degree = leaving[v + 1] - leaving[v];
    if (arriving != nullptr) degree += arriving[v + 1] - arriving[v];
    keys[v] = pack(~static_cast<VertexId>(degree), static_cast<VertexId>(v));
  });
  sort_keys(order);

  DeviceArray<VertexId> sorted(out.device(), n);
  VertexId* vertex_at = sorted.data();
  for_each(n, [=] WAVECUT_HD(std::size_t rank) { vertex_at[rank] = low_half(keys[rank]); });
  return ranking_from(std::move(sorted));
}

Rows arrange_rows(const DeviceCsr& csr, const Ranking& by_degree, const Ranking& wanted) {
  const VertexId n = csr.vertex_count();
  const EdgeId* old_offsets = csr.offsets.data();
  const VertexId* old_targets = csr.targets.data();
  const Map vertex_at{wanted.vertex_at.data()};

  Rows rows{DeviceArray<std::uint32_t>::filled(csr.device(), n + 1, 0),
            {csr.device(), csr.entry_count()}};
  std::uint32_t* offsets = rows.offsets.data();
  for_each(n, [=] WAVECUT_HD(std::size_t rank) {
    const VertexId v = vertex_at(rank);
    offsets[rank] = static_cast<std::uint32_t>(old_offsets[v + 1] - old_offsets[v]);
  });
  scan32(rows.offsets);

  // Rows are sorted as degree ranks, and then renamed if that is not the order wanted.
  const VertexId* degree_rank = by_degree.rank_of.data();
  VertexId* unsorted = rows.targets.data();
  for_each_entry(rows.offsets, csr.entry_count(), [=] WAVECUT_HD(VertexId rank, EdgeId e) {
    unsorted[e] = degree_rank[old_targets[old_offsets[vertex_at(rank)] + (e - offsets[rank])]];
  });
  sort_rows(rows.targets, rows.offsets);
  if (&wanted != &by_degree) {
    const Map rank_of{wanted.rank_of.data()};
    const VertexId* name = by_degree.vertex_at.data();
    VertexId* sorted = rows.targets.data();
    for_each(csr.entry_count(),
             [=] WAVECUT_HD(std::size_t e) { sorted[e] = rank_of(name[sorted[e]]); });
  }
  return rows;
}

VertexId count_tiles(const SearchGraph& graph) {
  const RowsView in = graph.backward();
  const VertexId n = graph.vertex_count;
  const auto entries = static_cast<std::uint32_t>(graph.entry_count());
  auto tiles = DeviceArray<VertexId>::filled(graph.device(), 1, 0);
  VertexId* result = tiles.data();
  for_each(entries > 0 ? 1 : 0, [=] WAVECUT_HD(std::size_t) {
    *result = row_of(in.offsets, n, entries - 1) / SearchGraph::kTile + 1;
  });
  return tiles.download_at(0);
}

void copy_row_starts(SearchGraph& graph) {
  const std::size_t padded = std::size_t{graph.tiles} * SearchGraph::kTile;
  graph.heads = {graph.device(), padded};
  graph.necks = {graph.device(), padded};
  RowHead* heads = graph.heads.data();
  RowNeck* necks = graph.necks.data();
  const RowsView out = graph.forward();
  const RowsView in = graph.backward();
  const VertexId n = graph.vertex_count;
  for_each(padded, [=] WAVECUT_HD(std::size_t v) {
    const auto parent = [&](std::uint32_t i) {
      return v < n && in.offsets[v] + i < in.offsets[v + 1] ? in.targets[in.offsets[v] + i]
                                                            : kNoVertex;
    };
    heads[v] = {parent(0), v < n ? out.offsets[v + 1] - out.offsets[v] : 0};
    necks[v] = {{parent(1), parent(2), parent(3), parent(4)}};
  });
}

}  // namespace

VertexId max_degree(const DeviceCsr& csr) {
  auto inverted = DeviceArray<VertexId>::filled(csr.device(), 1, 0xFF);
  VertexId* least = inverted.data();
  const EdgeId* offsets = csr.offsets.data();
  for_each(csr.vertex_count(), [=] WAVECUT_HD(std::size_t v) {
    atomic_min(*least, ~static_cast<VertexId>(offsets[v + 1] - offsets[v]));
  });
  return ~inverted.download_at(0);
}

SearchGraph arrange_for_search(const DeviceCsr& out, const DeviceCsr* in, VertexOrder order,
                               DeviceArray<VertexId> vertex_at) {
  Ranking by_degree = rank_by_degree(out, in);
  Ranking given = vertex_at.empty() ? Ranking{} : ranking_from(std::move(vertex_at));
  Ranking& wanted = order == VertexOrder::kDegree ? by_degree : given;
  SearchGraph graph;
  graph.order = order;
  graph.vertex_count = out.vertex_count();
  graph.out = arrange_rows(out, by_degree, wanted);
  if (in != nullptr) graph.in = arrange_rows(*in, by_degree, wanted);
  graph.rank_of = std::move(wanted.rank_of);
  graph.vertex_at = std::move(wanted.vertex_at);
  graph.tiles = count_tiles(graph);
  copy_row_starts(graph);
  return graph;
}

DeviceArray<Level> levels_by_vertex(const SearchGraph& graph, const DeviceArray<Level>& by_rank) {
  DeviceArray<Level> result(graph.device(), graph.vertex_count);
  Level* out = result.data();
  const Level* levels = by_rank.data();
  const Map rank_of{graph.rank_of.data()};
  for_each(graph.vertex_count, [=] WAVECUT_HD(std::size_t v) { out[v] = levels[rank_of(v)]; });
  return result;
}

DeviceArray<VertexId> smallest_parents(const SearchGraph& graph,
                                       const DeviceArray<Level>& by_rank) {
  auto result = DeviceArray<VertexId>::filled(graph.device(), graph.vertex_count, 0xFF);
  VertexId* parents = result.data();
  const Level* levels = by_rank.data();
  const Map vertex_at{graph.vertex_at.data()};
  const VertexId* sources = graph.backward().targets;
  for_each(graph.vertex_count, [=] WAVECUT_HD(std::size_t v) {
    if (levels[v] == 0) parents[vertex_at(v)] = vertex_at(v);
  });
  for_each_entry(
      graph.incoming().offsets, graph.entry_count(), [=] WAVECUT_HD(VertexId v, EdgeId e) {
        if (levels[v] == 0 || levels[v] == kUnreached || levels[sources[e]] != levels[v] - 1)
          return;
        atomic_min(parents[vertex_at(v)], vertex_at(sources[e]));
      });
  return result;
}

DeviceArray<std::uint32_t> work_by_vertex(const SearchGraph& graph,
                                          const DeviceArray<Level>& levels, Level level,
                                          Direction direction) {
  DeviceArray<std::uint32_t> result(graph.device(), graph.vertex_count);
  std::uint32_t* work = result.data();
  const Level* level_of = levels.data();
  const Map vertex_at{graph.vertex_at.data()};
  const RowsView out = graph.forward();
  const RowsView in = graph.backward();
  for_each(graph.vertex_count, [=] WAVECUT_HD(std::size_t rank) {
    const VertexId v = vertex_at(rank);
    work[v] = 0;
    if (direction == Direction::kPush && level_of[v] == level)
      work[v] = out.offsets[rank + 1] - out.offsets[rank];
    if (direction == Direction::kPull && level_of[v] > level) {
      work[v] = pull_work(in, static_cast<VertexId>(rank),
                          [&](VertexId u) { return level_of[vertex_at(u)] == level; });
    }
  });
  return result;
}

}  // namespace wavecut::WAVECUT_BACKEND
