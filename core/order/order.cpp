#include "core/order/order.hpp"

#include <algorithm>

#include "core/sorted.hpp"

namespace wavecut {

Permutation order_by(std::span<const std::uint32_t> keys) {
  return sorted_by(keys.size(), [&](VertexId v) { return keys[v]; });
}

Permutation order_by_degree(const Csr& edges) {
  std::vector<std::uint32_t> keys(edges.vertex_count());
  for (VertexId v = 0; v < keys.size(); ++v) keys[v] = ~edges.degree(v);
  return order_by(keys);
}

std::vector<VertexId> inverse(const Permutation& order) {
  std::vector<VertexId> rows(order.size());
  for (VertexId row = 0; row < order.size(); ++row) rows[order[row]] = row;
  return rows;
}

}  // namespace wavecut
