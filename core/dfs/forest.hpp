// The forest of a depth-first search: the serial search that makes one, and the checks of any.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

// Each vertex's parent. A root is its own, and an unreached vertex has `kNoVertex`.
std::vector<VertexId> serial_dfs(const Csr& rows, std::span<const VertexId> roots);

struct ForestShape {
  VertexId reached = 0;
  VertexId depth = 0;
  // Entries of the rows with neither end above the other. If the rows are symmetric, a depth-first
  // tree has none.
  EdgeId cross_entries = 0;
};

// Throws unless `parents` are trees of the rows' edges that span all that the roots reach.
ForestShape check_forest(const Csr& rows, std::span<const VertexId> roots,
                         std::span<const VertexId> parents);

}  // namespace wavecut
