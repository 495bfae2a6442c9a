// The vertices as the rings show them, for the rows of the matrix.
#include "core/sorted.hpp"
#include "kernels/draw/arrangements.hpp"

namespace wavecut {

std::vector<VertexId> tree_order(const DeviceTree& tree, std::span<const VertexId> level_sizes) {
  const std::vector<Level> levels = tree.levels.download();
  const std::vector<float> middle =
      spread_tree(tree.levels, tree.parents, level_sizes).middle.download();
  return sorted_by(levels.size(), [&](VertexId v) { return std::pair(levels[v], middle[v]); });
}

}  // namespace wavecut
