#include <Eigen/OrderingMethods>

#include "core/order/order.hpp"

namespace wavecut {

Permutation order_by_minimum_degree(const Csr& edges) {
  const VertexId n = edges.vertex_count();
  if (n == 0) return {};
  // Eigen takes a row without a diagonal entry for a dense one.
  Eigen::SparseMatrix<char, Eigen::ColMajor, std::int64_t> matrix(n, n);
  matrix.reserve(static_cast<Eigen::Index>(edges.entry_count() + n));
  for (VertexId v = 0; v < n; ++v) {
    matrix.startVec(v);
    matrix.insertBack(v, v) = 1;
    for (const VertexId u : edges.neighbours(v)) {
      if (u > v) matrix.insertBack(u, v) = 1;
    }
  }
  matrix.finalize();
  Eigen::AMDOrdering<std::int64_t>::PermutationType order;
  Eigen::AMDOrdering<std::int64_t>()(matrix.selfadjointView<Eigen::Lower>(), order);
  return {order.indices().begin(), order.indices().end()};
}

}  // namespace wavecut
