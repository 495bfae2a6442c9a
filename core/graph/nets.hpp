// A hypergraph's nets, each of which joins any number of vertices, and the graph that stands in for
// them wherever edges are needed.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

struct Nets {
  Csr pins;                       // a row for each net, ascending and without repeats
  std::vector<Weight> weights{};  // empty where all are 1

  [[nodiscard]] VertexId count() const { return pins.vertex_count(); }
  // Sorts them and drops repeats.
  void add(std::vector<VertexId> members);
};

// With the nets' expansion as its edges.
Graph make_hypergraph(VertexIds ids, Nets nets);

// Of a square matrix, a net for each row of `rows`, which also holds that row's own vertex.
Nets nets_of_rows(const Csr& rows);

}  // namespace wavecut
