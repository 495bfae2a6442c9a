#include "core/order/elimination_tree.hpp"

#include <utility>

namespace wavecut {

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

}  // namespace wavecut
