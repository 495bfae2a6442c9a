// The edges that a level examines without finding a vertex by them.
#pragma once

#include "kernels/bfs/search_graph.hpp"

namespace wavecut {

inline constexpr std::size_t kMostWastedDrawn = 150000;

struct WastedEdges {
  // From the vertex that examines each. A loop stands for one that was useful after all.
  DeviceArray<Edge> sample;
  EdgeId examined;  // in vain or not

  // For how many edges each of the sample stands.
  [[nodiscard]] float stands_for() const {
    return sample.empty() ? 1 : static_cast<float>(examined) / static_cast<float>(sample.size());
  }
};

// All of them, if the level examines at most `kMostWastedDrawn`.
WAVECUT_KERNEL(find_wasted_edges, WastedEdges(const SearchGraph& graph, const DeviceTree& tree,
                                              Level level, Direction direction));

}  // namespace wavecut
