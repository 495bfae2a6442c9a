// Row i of the Cholesky factor is the subtree of the elimination tree that joins i's earlier
// neighbours to i. Taken in postorder, each neighbour adds the path from itself up to where it
// meets the one before (Gilbert, Ng and Peyton, 1994), so the factor is counted without being
// formed.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/order/elimination_tree.hpp"

namespace wavecut {

OrderFigures measure_order(const Csr& edges, const Permutation& order, const Progress& progress) {
  const OrderedMatrix matrix{edges, order, inverse(order)};
  const VertexId n = edges.vertex_count();
  const std::vector<VertexId> parent = elimination_tree(matrix, progress);

  OrderFigures figures;
  std::vector<VertexId> above(n + 1);
  std::iota(above.begin(), above.end(), 0);
  std::vector<VertexId> last_of_row(n, kNoVertex);
  // Each path counts at its lower end and against its upper one, and subtrees sum that up.
  std::vector<std::int64_t> counts(n + 1);
  for (const VertexId column : postorder(parent)) {
    progress.check();
    matrix.each_neighbour(column, [&](VertexId row) {
      if (row < column) return;
      figures.bandwidth = std::max(figures.bandwidth, row - column);
      const VertexId before = std::exchange(last_of_row[row], column);
      ++counts[column];
      --counts[before == kNoVertex ? row : top_of(above, before)];
    });
    counts[parent[column]] += counts[column];
    figures.factor += counts[column];
    figures.operations += std::pow(static_cast<double>(counts[column] + 1), 2);
    above[column] = parent[column];
  }
  figures.fill = figures.factor - edges.entry_count() / 2;
  return figures;
}

}  // namespace wavecut
