#include "core/graph/subgraph.hpp"

#include <algorithm>

namespace wavecut {

Graph induced_subgraph(const Graph& graph, const std::vector<VertexId>& ascending) {
  Graph piece;
  piece.ids = {0, static_cast<VertexId>(ascending.size())};
  piece.constraints = graph.constraints;
  const auto keep = [&](std::vector<Weight> Graph::* values, std::size_t index) {
    if (!(graph.*values).empty()) (piece.*values).push_back((graph.*values)[index]);
  };
  for (const std::size_t v : ascending) {
    for (EdgeId e = graph.edges.offsets[v]; e < graph.edges.offsets[v + 1]; ++e) {
      const auto at = std::ranges::lower_bound(ascending, graph.edges.targets[e]);
      if (at == ascending.end() || *at != graph.edges.targets[e]) continue;
      piece.edges.targets.push_back(static_cast<VertexId>(at - ascending.begin()));
      keep(&Graph::edge_weights, e);
    }
    piece.edges.offsets.push_back(piece.edges.targets.size());
    keep(&Graph::vertex_sizes, v);
    for (std::size_t c = 0; c < graph.constraints; ++c)
      keep(&Graph::vertex_weights, v * graph.constraints + c);
  }
  return piece;
}

}  // namespace wavecut
