// Making parts connected, and keeping them so.
#include "core/random.hpp"
#include "kernels/multilevel/refine.hpp"
#include "kernels/partition/piece_forest.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

constexpr unsigned kSearched = 48;

// Whether the neighbours of `v` in its part reach one another without it, among so many vertices.
WAVECUT_HD bool can_leave(const LevelView& graph, const PartId* parts, VertexId v) {
  unsigned wanted = 0;
  VertexId seen[kSearched];  // NOLINT(*-avoid-c-arrays): std::array is for the host
  for (std::uint32_t e = graph.offsets[v]; e < graph.offsets[v + 1]; ++e) {
    if (parts[graph.targets[e]] != parts[v]) continue;
    seen[0] = graph.targets[e];
    ++wanted;
  }
  if (wanted <= 1) return wanted == 1;
  for (unsigned i = 0, count = 1; i < count; ++i) {
    for (std::uint32_t e = graph.offsets[seen[i]]; e < graph.offsets[seen[i] + 1]; ++e) {
      const VertexId u = graph.targets[e];
      if (u == v && --wanted == 0) return true;
      bool fresh =
          u != v && parts[u] == parts[v] && count < kSearched && graph.degree(u) <= kSearched;
      for (unsigned j = 0; fresh && j < count; ++j) fresh = seen[j] != u;
      if (fresh) seen[count++] = u;
    }
  }
  return false;
}

// Each part keeps its heaviest piece, and the others that touch such a piece join it.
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

std::vector<SafeMove> find_safe_moves(const LevelGraph& level, const Parts& parts) {
  const LevelView graph = level.view();
  const PartId* part_of = parts.data();
  const VertexId n = level.vertex_count();
  const auto produce = [=]
      WAVECUT_HD(std::size_t begin, std::size_t end, Collector<SafeMove>& yield) {
        walk_entries(graph.offsets, n, begin, end, [&](VertexId v, EdgeId entry) {
          const VertexId anchor = graph.targets[entry];
          SafeMove move{v, part_of[v], part_of[anchor], graph.weight(v), 0, anchor};
          if (move.to == move.from || graph.degree(v) > kSearched) return;
          for (std::uint32_t e = graph.offsets[v]; e < graph.offsets[v + 1]; ++e) {
            const PartId part = part_of[graph.targets[e]];
            const auto weight = static_cast<std::int32_t>(graph.edge_weight(e));
            if (part == move.to && e < entry) return;  // once for each part
            if (part == move.to && e > entry) move.anchor = kNoVertex;
            move.gain += part == move.to ? weight : (part == move.from ? -weight : 0);
          }
          if (can_leave(graph, part_of, v)) yield(move);
        });
      };
  return collect<SafeMove>(level.device(), level.entries, produce).download();
}

bool rejoin_strays(const LevelGraph& level, Parts& parts, PartId k) {
  bool any = false;
  while (rejoin_adjacent(level, parts.data(), k)) any = true;
  return any;
}

}  // namespace wavecut::WAVECUT_BACKEND
