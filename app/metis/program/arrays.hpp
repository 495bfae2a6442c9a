// A caller's arrays, checked and turned into graphs.
#pragma once

#include <metis.h>

#include "core/error.hpp"
#include "core/graph/graph.hpp"

namespace wavecut::metis {

// For which METIS has a return code of its own.
class BadInput : public Error {
 public:
  using Error::Error;
};

// Rows of ids below `columns`. Offsets and ids count from `first`.
Csr checked_rows(idx_t rows, idx_t columns, const idx_t* offsets, const idx_t* ids, idx_t first);
// Empty if all are 1.
std::vector<Weight> checked_weights(const std::vector<idx_t>& given, const char* name);

// As from a file, loops and repeats are dropped, and an arc counts as an edge. Of several weights
// for one edge, the largest counts.
Graph graph_of_rows(const Csr& rows, const std::vector<Weight>& weights);

// As in METIS, two elements are joined if they share `common` nodes, or all but one of either's.
Graph graph_of_elements(const Csr& elements, VertexId nodes, idx_t common);
// Two nodes are joined if an element has both.
Graph graph_of_nodes(const Csr& elements, VertexId nodes);

// Each row takes the commonest part among its columns, and of equal ones the smallest so far.
std::vector<PartId> parts_of_rows(const Csr& rows, const std::vector<PartId>& of_columns, PartId k);

}  // namespace wavecut::metis
