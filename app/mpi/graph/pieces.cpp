#include "app/mpi/graph/pieces.hpp"

#include <ranges>
#include <unordered_map>

#include "app/mpi/graph/halo.hpp"

namespace wavecut::mpi {
namespace {

// Each own vertex's lowest companion within this rank.
template <class Joined>
std::vector<VertexId> local_roots(const RankGraph& graph, Joined joined) {
  std::vector<VertexId> roots(graph.own_count(), kNoVertex);
  std::vector<VertexId> waiting;
  for (VertexId root = 0; root < roots.size(); ++root) {
    if (roots[root] != kNoVertex) continue;
    for (waiting.push_back(roots[root] = root); !waiting.empty();) {
      const VertexId v = waiting.back();
      waiting.pop_back();
      for (const VertexId u : graph.rows.neighbours(v)) {
        if (u >= roots.size() || roots[u] != kNoVertex || !joined(v, u)) continue;
        roots[u] = root;
        waiting.push_back(u);
      }
    }
  }
  return roots;
}

// A root that has found a lower label tells the vertex that its old one names, and takes what that
// has found. So labels leap along a path, and the rounds are far fewer than its length. Returns how
// many labels have fallen.
Count hook_and_jump(const RankGraph& graph, const std::vector<VertexId>& roots,
                    const std::vector<GlobalId>& before, std::vector<GlobalId>& labels) {
  struct Hook {
    GlobalId named;
    GlobalId label;
  };
  std::unordered_map<GlobalId, GlobalId> lowest;
  for (VertexId v = 0; v < roots.size(); ++v) {
    if (roots[v] != v) continue;
    GlobalId& label = lowest.try_emplace(before[v], labels[v]).first->second;
    label = std::min(label, labels[v]);
  }
  ByRank<Hook> hooks(rank_count());
  for (const auto [named, label] : lowest)
    hooks[graph.blocks.owner(named)].push_back({named, label});
  hooks = exchange(hooks);
  const auto label_at = [&](const Hook& hook) -> GlobalId& {
    return labels[hook.named - graph.blocks.own_first()];
  };
  for (const Hook& hook : hooks | std::views::join)
    label_at(hook) = std::min(label_at(hook), hook.label);
  for (Hook& hook : hooks | std::views::join) hook.label = label_at(hook);
  hooks = exchange(hooks);
  for (const Hook& hook : hooks | std::views::join) lowest[hook.named] = hook.label;
  Count fallen = 0;
  for (VertexId v = 0; v < roots.size(); ++v) {
    labels[v] = roots[v] == v ? std::min(labels[v], lowest[before[v]]) : labels[roots[v]];
    fallen += labels[v] < before[v] ? 1 : 0;
  }
  return fallen;
}

}  // namespace

Pieces find_pieces(const RankGraph& graph, const std::vector<PartId>& parts) {
  const VertexId own = graph.own_count();
  const auto joined = [&](VertexId v, VertexId u) { return parts.empty() || parts[v] == parts[u]; };
  const std::vector<VertexId> roots = local_roots(graph, joined);
  const std::vector<Link> links = links_of(graph, kBothWays);
  std::vector<GlobalId> labels(graph.index_count());
  for (VertexId v = 0; v < own; ++v) labels[v] = graph.number(roots[v]);
  std::vector<Edge> crossing;
  for (VertexId v = 0; v < own; ++v) {
    for (const VertexId u : graph.rows.neighbours(v)) {
      if (u >= own && joined(v, u)) crossing.push_back({roots[v], u});
    }
  }
  for (Count changes = 1; reduced(changes, MPI_MAX) > 0;) {
    update_ghosts(links, labels);
    const std::vector<GlobalId> before = labels;
    for (const auto [root, ghost] : crossing) labels[root] = std::min(labels[root], labels[ghost]);
    changes = hook_and_jump(graph, roots, before, labels);
  }
  labels.resize(own);

  struct Tally {
    GlobalId label;
    Count vertices;
  };
  std::vector<Count> held(own);
  for (const VertexId root : roots) ++held[root];
  std::vector<Count> sizes(own);
  deliver<Tally>(
      own,
      [&](std::size_t v, ByRank<Tally>& out) {
        if (held[v] > 0) out[graph.blocks.owner(labels[v])].push_back({labels[v], held[v]});
      },
      [&](const std::vector<Tally>& list) {
        for (const auto [label, vertices] : list)
          sizes[label - graph.blocks.own_first()] += vertices;
      });
  return {std::move(labels), std::move(sizes)};
}

GlobalId first_source(const RankGraph& graph) {
  const Pieces pieces = find_pieces(graph);
  const auto lowest = [&](auto chosen, auto key) {
    for (VertexId v = 0; v < graph.own_count(); ++v) {
      if (chosen(v)) return reduced(key(v), MPI_MIN);
    }
    return reduced(UINT64_MAX, MPI_MIN);
  };
  const Count most = reduced(pieces.sizes.empty() ? 0 : std::ranges::max(pieces.sizes), MPI_MAX);
  const GlobalId largest = lowest([&](VertexId v) { return pieces.sizes[v] == most; },
                                  [&](VertexId v) { return graph.number(v); });
  return lowest(
      [&](VertexId v) {
        bool leads_on = most == 1;
        graph.for_neighbours(v, kOut, [&](VertexId, EdgeId) { leads_on = true; });
        return leads_on && pieces.of_vertex[v] == largest;
      },
      [&](VertexId v) { return graph.ids[v]; });
}

}  // namespace wavecut::mpi
