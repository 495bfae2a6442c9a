#include <algorithm>
#include <numeric>

#include "kernels/draw/arrangements.hpp"

namespace wavecut {

std::vector<VertexId> tree_order(const DeviceTree& tree, std::span<const VertexId> level_sizes) {
  const std::vector<Level> levels = tree.levels.download();
  const std::vector<float> middle =
      spread_tree(tree.levels, tree.parents, level_sizes).middle.download();
  std::vector<VertexId> order(levels.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](VertexId v) { return std::pair(levels[v], middle[v]); });
  return order;
}

}  // namespace wavecut
