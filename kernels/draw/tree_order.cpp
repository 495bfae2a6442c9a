// The vertices as the rings show them, for the rows of the matrix.
#include "core/sorted.hpp"
#include "kernels/draw/arrangements.hpp"
#include "kernels/draw/tree_spread.hpp"

namespace wavecut {

std::vector<VertexId> tree_order(const DeviceTree& tree, std::size_t level_count) {
  const std::vector<Level> levels = tree.levels.download();
  const std::vector<float> middle = spread_tree(tree, level_count).middle.download();
  return sorted_by(levels.size(), [&](VertexId v) { return std::pair(levels[v], middle[v]); });
}

}  // namespace wavecut
