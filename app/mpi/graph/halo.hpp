// Which vertices' values cross between two ranks. Each finds that for itself, since an edge stands
// at both its ends, and both list the vertices by ascending number.
#pragma once

#include "app/mpi/graph/rank_graph.hpp"

namespace wavecut::mpi {

struct Link {
  int rank = 0;
  std::vector<VertexId> sent;      // own vertices
  std::vector<VertexId> arcs;      // that each of those has to that rank
  std::vector<VertexId> received;  // ghosts
};

// A vertex's value goes along its entries of these ways.
std::vector<Link> links_of(const RankGraph& graph, Ways ways);

// `values` has one for each own vertex and ghost.
template <class T>
void update_ghosts(const std::vector<Link>& links, std::vector<T>& values) {
  ByRank<T> out(rank_count());
  for (const Link& link : links) {
    for (const VertexId v : link.sent) out[link.rank].push_back(values[v]);
  }
  const ByRank<T> in = exchange(out);
  for (const Link& link : links) {
    for (std::size_t i = 0; i < link.received.size(); ++i)
      values[link.received[i]] = in[link.rank][i];
  }
}

// Own vertices' values, followed by the ghosts'.
template <class T>
std::vector<T> with_ghosts(const RankGraph& graph, const std::vector<Link>& links,
                           std::vector<T> values) {
  values.resize(graph.index_count());
  update_ghosts(links, values);
  return values;
}

}  // namespace wavecut::mpi
