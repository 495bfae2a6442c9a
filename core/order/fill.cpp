// Row i of the Cholesky factor is the subtree of the elimination tree that joins i's earlier
// neighbours to i. Taken in postorder, each neighbour adds the path from itself up to where it
// meets the one before (Gilbert, Ng and Peyton, 1994), so the factor is counted without being
// formed.
#include <algorithm>
#include <numeric>
#include <utility>

#include "core/order/order.hpp"

namespace wavecut {
namespace {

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
VertexId top_of(std::vector<VertexId>& above, VertexId v) {
  while (above[v] != v) v = above[v] = above[above[v]];
  return v;
}

// A root's parent is one past the last row.
std::vector<VertexId> elimination_tree(const OrderedMatrix& matrix, const Progress& progress) {
  const auto n = static_cast<VertexId>(matrix.order.size());
  std::vector<VertexId> parent(n, n);
  std::vector<VertexId> above(n);
  for (VertexId row = 0; row < n; ++row) {
    progress.check();
    above[row] = row;
    matrix.each_neighbour(row, [&](VertexId earlier) {
      if (earlier > row) return;
      if (const VertexId top = top_of(above, earlier); top != row) parent[top] = above[top] = row;
    });
  }
  return parent;
}

// Parents come after their children, so subtrees can be sized upwards and placed downwards.
std::vector<VertexId> postorder(const std::vector<VertexId>& parent) {
  const auto n = static_cast<VertexId>(parent.size());
  std::vector<VertexId> size(n + 1, 1);
  for (VertexId v = 0; v < n; ++v) size[parent[v]] += size[v];
  std::vector<VertexId> next_free(n + 1);
  std::vector<VertexId> order(n);
  for (VertexId v = n; v-- > 0;) {
    next_free[v] = std::exchange(next_free[parent[v]], next_free[parent[v]] + size[v]);
    order[next_free[v] + size[v] - 1] = v;
  }
  return order;
}

}  // namespace

OrderFigures measure_order(const Csr& edges, const Permutation& order, const Progress& progress) {
  const OrderedMatrix matrix{edges, order, inverse(order)};
  const VertexId n = edges.vertex_count();
  const std::vector<VertexId> parent = elimination_tree(matrix, progress);
  std::vector<VertexId> depth(n + 1);
  for (VertexId v = n; v-- > 0;) depth[v] = depth[parent[v]] + 1;

  OrderFigures figures;
  std::vector<VertexId> above(n + 1);
  std::iota(above.begin(), above.end(), 0);
  std::vector<VertexId> last_of_row(n, kNoVertex);
  for (const VertexId column : postorder(parent)) {
    progress.check();
    matrix.each_neighbour(column, [&](VertexId row) {
      if (row < column) return;
      figures.bandwidth = std::max(figures.bandwidth, row - column);
      const VertexId before = std::exchange(last_of_row[row], column);
      figures.factor += depth[column] - depth[before == kNoVertex ? row : top_of(above, before)];
    });
    above[column] = parent[column];
  }
  figures.fill = figures.factor - edges.entry_count() / 2;
  return figures;
}

}  // namespace wavecut
