#include "app/mpi/graph/pieces.hpp"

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
    changes = 0;
    for (const auto [root, ghost] : crossing) {
      if (labels[ghost] >= labels[root]) continue;
      labels[root] = labels[ghost];
      ++changes;
    }
    for (VertexId v = 0; v < own; ++v) labels[v] = labels[roots[v]];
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
