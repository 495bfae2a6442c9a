// Heavy-edge matching by handshakes: both ends rate an edge alike, so an edge that is the best of
// both is matched. Where that leaves many alone, as around hubs, vertices that favour the same
// neighbour pair up (two-hop matching; LaSalle and others, 2015).
#include "core/partition/weighted_graph.hpp"
#include "core/random.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/multilevel/coarsen.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

constexpr unsigned kRounds = 3;
constexpr float kHeaviestPair = 5;  // in mean weights
constexpr double kMostAlone = 0.2;

// Each row's highest `key(row, entry)`, among the rows that are `open`; 0 if it has none.
template <class Open, class Key>
void highest_keys(const LevelGraph& level, DeviceArray<std::uint64_t>& highest, Open open,
                  Key key) {
  highest.fill_async(0);
  std::uint64_t* out = highest.data();
#ifdef __CUDACC__
  for_each_entry(level.offsets, level.entries, [=] WAVECUT_HD(VertexId v, EdgeId e) {
    if (open(v)) atomic_max_by_warp(out, v, key(v, e));
  });
#else
  const std::uint32_t* offsets = level.offsets.data();
  const VertexId n = level.vertex_count();
  for_each_run(level.entries, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    std::uint64_t best = 0;
    walk_entries(offsets, n, begin, end, [&](VertexId v, EdgeId e) {
      if (!open(v)) return;
      const std::uint64_t found = key(v, e);
      best = found > best ? found : best;
      if (e + 1 < end && e + 1 < offsets[v + 1]) return;
      if (offsets[v] >= begin && offsets[v + 1] <= end) {
        out[v] = best;
      } else {
        atomic_max(out[v], best);
      }
      best = 0;
    });
  });
#endif
}

void pair_by_favourite(const LevelGraph& level, const std::uint64_t* favourites, float limit,
                       VertexId* mates) {
  const LevelView graph = level.view();
  DeviceArray<std::uint64_t> alone = select<std::uint64_t>(
      level.device(), level.vertex_count(),
      [=] WAVECUT_HD(VertexId v) { return mates[v] == v && 2.0F * graph.weight(v) <= limit; },
      [=] WAVECUT_HD(VertexId v) {
        return pack(favourites[v] == 0 ? kNoVertex : low_half(favourites[v]), v);
      });
  // Many on a path are alone by chance, and find a neighbour on the next level.
  const double most =
      is_mostly_paths(level.entries, level.vertex_count()) ? 2 * kMostAlone : kMostAlone;
  if (alone.size() <= most * level.vertex_count()) return;
  sort_keys(alone);
  const std::uint64_t* keys = alone.data();
  for_each(alone.size() - 1, [=] WAVECUT_HD(std::size_t i) {
    const VertexId favourite = high_half(keys[i]);
    if (high_half(keys[i + 1]) != favourite) return;
    const std::size_t first =
        first_not(i, [&](std::size_t j) { return high_half(keys[j]) < favourite; });
    if ((i - first) % 2 != 0) return;
    mates[low_half(keys[i])] = low_half(keys[i + 1]);
    mates[low_half(keys[i + 1])] = low_half(keys[i]);
  });
}

}  // namespace

DeviceArray<VertexId> match_vertices(const LevelGraph& level, std::uint32_t salt) {
  const VertexId n = level.vertex_count();
  const LevelView graph = level.view();
  const float limit = kHeaviestPair * level.mean_weight();
  const bool paths = is_mostly_paths(level.entries, n);
  DeviceArray<VertexId> result(level.device(), n);
  DeviceArray<std::uint64_t> heaviest_edges(level.device(), n);
  DeviceArray<std::uint64_t> picked(level.device(), n);
  VertexId* mates = result.data();
  const std::uint64_t* heaviest = heaviest_edges.data();
  const std::uint64_t* picks = picked.data();

  for_each(n, [=] WAVECUT_HD(VertexId v) { mates[v] = v; });
  const auto single = [=] WAVECUT_HD(VertexId v) { return mates[v] == v; };
  highest_keys(level, heaviest_edges, single, [=] WAVECUT_HD(VertexId, EdgeId e) {
    return pack(graph.edge_weight(e), graph.targets[e]);
  });
  for (unsigned round = 0; round < kRounds; ++round) {
    highest_keys(level, picked, single, [=] WAVECUT_HD(VertexId v, EdgeId e) -> std::uint64_t {
      const VertexId u = graph.targets[e];
      const Weight weight = graph.edge_weight(e);
      if (mates[u] != u || (paths && graph.degree(u) > 2 && graph.degree(v) > 2)) return 0;
      // An edge that is light for both ends is one that a good cut would run through.
      if (graph.edge_weights != nullptr && 2 * weight < high_half(heaviest[v]) &&
          2 * weight < high_half(heaviest[u]))
        return 0;
      const float a = std::max<float>(static_cast<float>(graph.weight(v)), 0.5F);
      const float b = std::max<float>(static_cast<float>(graph.weight(u)), 0.5F);
      if (a + b > limit) return 0;
      const float jitter = 1 + 0.1F * noise(u < v ? u : v, (u < v ? v : u) ^ (salt + round));
      return pack(to_ordered(static_cast<float>(weight) / (a * b) * jitter), u);
    });
    for_each(n, [=] WAVECUT_HD(VertexId v) {
      const VertexId u = low_half(picks[v]);
      if (picks[v] != 0 && picks[u] != 0 && low_half(picks[u]) == v) mates[v] = u;
    });
  }
  pair_by_favourite(level, heaviest, limit, mates);
  return result;
}

}  // namespace wavecut::WAVECUT_BACKEND
