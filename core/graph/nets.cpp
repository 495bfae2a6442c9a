#include "core/graph/nets.hpp"

#include <cmath>

#include "core/graph/edge_values.hpp"
#include "core/random.hpp"
#include "core/sorted.hpp"

namespace wavecut {

void Nets::add(std::vector<VertexId> members) {
  sort_distinct(members);
  pins.add_row(members);
}

// A net becomes a clique, in which taking one pin away costs the net's weight. Of a large net, each
// pin gets only a few edges, or the cliques would dwarf the hypergraph.
Graph make_hypergraph(VertexIds ids, Nets nets) {
  constexpr VertexId kLargestClique = 17;
  constexpr VertexId kSampled = 8;
  VertexId largest = 0;
  for (VertexId net = 0; net < nets.count(); ++net)
    largest = std::max(largest, nets.pins.degree(net));
  const double scale = largest > 2 ? 12 : 1;  // which the small nets divide evenly
  EdgeBatches edges(1);
  EdgeValues values(1);
  for (VertexId net = 0; net < nets.count(); ++net) {
    const auto pins = nets.pins.neighbours(net);
    const auto size = static_cast<VertexId>(pins.size());
    const double share = std::max(
        1.0, std::round(scale * weight_at(nets.weights, net) / std::min(size - 1, 2 * kSampled)));
    Random random(net);
    for (VertexId i = 0; i < size; ++i) {
      const bool clique = size <= kLargestClique;
      for (VertexId j = 0; j < (clique ? i : kSampled); ++j) {
        const VertexId other = clique ? j : (i + 1 + (j == 0 ? 0 : random.below(size - 1))) % size;
        edges[0].push_back({pins[std::min(i, other)], pins[std::max(i, other)]});
        values[0].push_back(share);
      }
    }
  }
  Graph graph = make_graph(std::move(ids), std::move(edges), EdgeKind::kUndirected, values);
  // That two nets share an edge is no fault of the file.
  std::erase_if(graph.notes, [](const Note& note) { return !note.text.starts_with("rescaled"); });
  graph.nets = std::make_shared<Nets>(std::move(nets));
  return graph;
}

Nets nets_of_rows(const Csr& rows) {
  Nets nets;
  for (VertexId v = 0; v < rows.vertex_count(); ++v) {
    std::vector<VertexId> members(rows.neighbours(v).begin(), rows.neighbours(v).end());
    members.push_back(v);
    nets.add(std::move(members));
  }
  return nets;
}

}  // namespace wavecut
