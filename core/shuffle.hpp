// Vertices in an order of chance that is the same on every platform, unlike std::shuffle's.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"

namespace wavecut {

inline std::vector<VertexId> shuffled_vertices(VertexId count, Random& random) {
  std::vector<VertexId> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (VertexId v = 1; v < count; ++v) std::swap(order[v], order[random.below(v + 1)]);
  return order;
}

}  // namespace wavecut
