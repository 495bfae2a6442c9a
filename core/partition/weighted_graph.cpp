#include "core/partition/weighted_graph.hpp"

#include <algorithm>
#include <numeric>

namespace wavecut {

WeightSum WeightedGraph::total_weight() const {
  return std::accumulate(weights.begin(), weights.end(), WeightSum{0});
}

WeightSum WeightedGraph::strength(VertexId v) const {
  WeightSum sum = 0;
  for (const Link link : neighbours(v)) sum += link.weight;
  return sum;
}

WeightedGraph with_weights(const Graph& graph) {
  WeightedGraph result{graph.edges.offsets, {}, std::vector<Weight>(graph.vertex_count(), 1)};
  result.links.reserve(graph.edges.entry_count());
  for (EdgeId e = 0; e < graph.edges.entry_count(); ++e) {
    result.links.push_back({graph.edges.targets[e], std::max<Weight>(graph.edge_weight(e), 1)});
  }
  for (std::size_t v = 0; v < graph.vertex_weights.size() / graph.constraints; ++v)
    result.weights[v] = graph.vertex_weights[v * graph.constraints];
  if (result.total_weight() == 0) std::ranges::fill(result.weights, 1);
  return result;
}

}  // namespace wavecut
