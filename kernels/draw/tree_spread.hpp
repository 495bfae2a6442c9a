// Each vertex's place among the leaves of a search's tree, from 0 to 1, so that subtrees stay
// together (as in Eades's radial layout, 1992).
#pragma once

#include "kernels/bfs/search_graph.hpp"

namespace wavecut {

struct TreeSpread {
  DeviceArray<float> middle;
  DeviceArray<float> width;
};

// Siblings stand in the order of their ids. The unreached are spread evenly, on their own.
WAVECUT_KERNEL(spread_tree, TreeSpread(const DeviceTree& tree, std::size_t level_count));

}  // namespace wavecut
