#include "core/order/factor_pattern.hpp"

#include <algorithm>

#include "core/order/elimination_tree.hpp"

namespace wavecut {

FactorPattern factor_pattern(const Csr& edges, const Permutation& order, VertexId most_cells,
                             const Progress& progress) {
  constexpr VertexId kSampledRows = 12;
  const VertexId n = edges.vertex_count();
  const VertexId side = std::min(n, most_cells);
  const OrderedMatrix matrix{edges, order, inverse(order)};
  const std::vector<VertexId> parent = elimination_tree(matrix, progress);
  const auto cell_of = [&](VertexId row) { return std::size_t{row} * side / n; };
  const float rows_per_cell = static_cast<float>(n) / static_cast<float>(side);
  const VertexId stride = std::max(n / std::max(side, 1U) / kSampledRows, 1U);
  const float place = 1 / (rows_per_cell * rows_per_cell);
  const std::vector<float> empty(std::size_t{side} * side);
  FactorPattern pattern{side, empty, empty};
  std::vector<VertexId> seen_in(n, kNoVertex);
  for (VertexId row = 0; row < n; ++row) {
    const std::size_t first = cell_of(row) * side;
    pattern.entries[first + cell_of(row)] += place;
    seen_in[row] = row;
    matrix.each_neighbour(row, [&](VertexId column) {
      pattern.entries[first + cell_of(column)] += place;
      seen_in[column] = row;
    });
    if ((n - 1 - row) % stride != 0) continue;
    progress.check();
    // A row of the factor has the paths in the tree from the matrix's entries up to itself.
    matrix.each_neighbour(row, [&](VertexId column) {
      if (column > row) return;
      for (VertexId v = parent[column]; std::exchange(seen_in[v], row) != row; v = parent[v])
        pattern.fill[first + cell_of(v)] += place * static_cast<float>(stride);
    });
  }
  return pattern;
}

}  // namespace wavecut
