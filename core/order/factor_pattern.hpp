// Where a matrix and its Cholesky factor have entries, on a grid that is coarse enough to draw.
#pragma once

#include "core/order/order.hpp"

namespace wavecut {

struct FactorPattern {
  VertexId side;  // in cells
  // Row by row, the share of each cell's places that the matrix has, and that fill takes below the
  // diagonal. Where a cell spans many rows, fill is that of a few of them.
  std::vector<float> entries;
  std::vector<float> fill;
};

FactorPattern factor_pattern(const Csr& edges, const Permutation& order, VertexId most_cells,
                             const Progress& progress);

}  // namespace wavecut
