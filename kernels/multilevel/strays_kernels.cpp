// Makes parts connected: each keeps its heaviest piece, and the others join a piece that is kept.
#include "kernels/multilevel/refine.hpp"
#include "kernels/partition/piece_forest.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

bool rejoin_adjacent(const LevelGraph& level, PartId* parts, PartId k) {
  Device& device = level.device();
  const VertexId n = level.vertex_count();
  const LevelView graph = level.view();
  DeviceArray<VertexId> forest =
      join_within_parts(level.offsets, graph.targets, level.entries, parts);
  DeviceArray<VertexId> pieces(device, n);
  auto piece_weights = DeviceArray<Weight>::filled(device, n, 0);
  auto kept_pieces = DeviceArray<std::uint64_t>::filled(device, k, 0);
  auto piece_homes = DeviceArray<std::uint64_t>::filled(device, n, 0);
  auto any = DeviceArray<std::uint32_t>::filled(device, 1, 0);
  VertexId* parents = forest.data();
  VertexId* piece = pieces.data();
  Weight* weights = piece_weights.data();
  std::uint64_t* kept = kept_pieces.data();
  std::uint64_t* homes = piece_homes.data();
  std::uint32_t* moved = any.data();

  for_each(n, [=] WAVECUT_HD(VertexId v) {
    piece[v] = find_root(parents, v);
    atomic_add(weights[piece[v]], graph.weight(v));
  });
  for_each(n, [=] WAVECUT_HD(VertexId v) {
    if (piece[v] == v) atomic_max(kept[parts[v]], pack(weights[v], v));
  });
  // By a random edge, so that the part that shares the most is the likeliest.
  for_each_entry(level.offsets, level.entries, [=] WAVECUT_HD(VertexId v, EdgeId e) {
    const VertexId u = graph.targets[e];
    if (piece[v] == low_half(kept[parts[v]]) || piece[u] != low_half(kept[parts[u]])) return;
    const float draw = static_cast<float>(graph.edge_weight(e)) * noise(u, v);
    atomic_max(homes[piece[v]], pack(to_ordered(draw), parts[u]));
  });
  for_each(n, [=] WAVECUT_HD(VertexId v) {
    if (homes[piece[v]] == 0) return;
    parts[v] = low_half(homes[piece[v]]);
    racy_store(*moved, 1);
  });
  return any.download_at(0) != 0;
}

}  // namespace

bool rejoin_strays(const LevelGraph& level, Parts& parts, PartId k) {
  bool any = false;
  while (rejoin_adjacent(level, parts.data(), k)) any = true;
  return any;
}

}  // namespace wavecut::WAVECUT_BACKEND
