#include "core/order/order.hpp"

#include <algorithm>

#include "core/partition/metis_process.hpp"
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

Permutation nested_dissection(const Csr& edges, Progress& progress) {
  if (edges.entry_count() == 0) return order_by_degree(edges);
  if (edges.entry_count() > INT32_MAX) throw Error("METIS takes fewer than 2^30 edges");
  MetisInput input;
  input.offsets = {edges.offsets.begin(), edges.offsets.end()};
  input.targets = {edges.targets.begin(), edges.targets.end()};
  MetisCall call{};
  call.options.dissect = 1;
  return call_metis(input, call, progress).partition.parts;
}

std::vector<VertexId> inverse(const Permutation& order) {
  std::vector<VertexId> rows(order.size());
  for (VertexId row = 0; row < order.size(); ++row) rows[order[row]] = row;
  return rows;
}

}  // namespace wavecut
