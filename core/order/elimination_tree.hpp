// The elimination tree of a Cholesky factor, in which a column's parent is the first row that it
// has below the diagonal.
#pragma once

#include "core/order/order.hpp"

namespace wavecut {

// Here and below, vertices are named by their rows.
struct OrderedMatrix {
  const Csr& edges;
  const Permutation& order;
  std::vector<VertexId> row_of;

  template <class Visit>
  void each_neighbour(VertexId row, Visit visit) const {
    for (const VertexId v : edges.neighbours(order[row])) visit(row_of[v]);
  }
};

// Halves the path as it goes.
inline VertexId top_of(std::vector<VertexId>& above, VertexId v) {
  while (above[v] != v) v = above[v] = above[above[v]];
  return v;
}

// A root's parent is one past the last row.
std::vector<VertexId> elimination_tree(const OrderedMatrix& matrix, const Progress& progress);

// Its rows, with each subtree's together and its root last. That order has the same factor.
std::vector<VertexId> postorder(const std::vector<VertexId>& parent);

}  // namespace wavecut
