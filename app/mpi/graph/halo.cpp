#include "app/mpi/graph/halo.hpp"

namespace wavecut::mpi {

std::vector<Link> links_of(const RankGraph& graph, Ways ways) {
  const VertexId own = graph.own_count();
  std::vector<Link> links(rank_count());
  std::vector<int> owners(graph.ghosts.size());
  std::ranges::transform(graph.ghosts, owners.begin(),
                         [&](GlobalId ghost) { return graph.blocks.owner(ghost); });
  std::vector<bool> needed(graph.ghosts.size());
  for (VertexId v = 0; v < own; ++v) {
    graph.for_neighbours(v, kBothWays, [&](VertexId u, EdgeId e) {
      if (u < own) return;
      if ((graph.ways[e] & reversed(ways)) != 0) needed[u - own] = true;
      if ((graph.ways[e] & ways) == 0) return;
      Link& link = links[owners[u - own]];
      if (link.sent.empty() || link.sent.back() != v) {
        link.sent.push_back(v);
        link.arcs.push_back(0);
      }
      ++link.arcs.back();
    });
  }
  for (VertexId ghost = 0; ghost < needed.size(); ++ghost) {
    if (needed[ghost]) links[owners[ghost]].received.push_back(own + ghost);
  }
  for (int rank = 0; rank < rank_count(); ++rank) links[rank].rank = rank;
  std::erase_if(links, [](const Link& link) { return link.sent.empty() && link.received.empty(); });
  return links;
}

}  // namespace wavecut::mpi
