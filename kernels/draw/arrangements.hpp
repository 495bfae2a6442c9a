// Positions that follow from a search, a partition or an order, not from a layout.
#pragma once

#include "kernels/bfs/search_graph.hpp"
#include "kernels/draw/geometry.hpp"

namespace wavecut {

// A ring or a layer for each level, which is thick if it is crowded, and a last for the unreached.
// Within it, higher degrees stand nearer to the source. `level_sizes` counts the vertices of each
// level.
WAVECUT_KERNEL(by_level,
               Geometry(const Geometry& layout, const DeviceCsr& edges, const DeviceTree& tree,
                        std::span<const VertexId> level_sizes, bool rings));

// From each parent to its child.
WAVECUT_KERNEL(tree_edges, DeviceArray<Edge>(const DeviceArray<Level>& levels,
                                             const DeviceArray<VertexId>& parents));

// By level, and then as in the rings. The unreached come last.
std::vector<VertexId> tree_order(const DeviceTree& tree, std::size_t level_count);

// The adjacency matrix. `block_ends` are rows at which a square on the diagonal ends.
WAVECUT_KERNEL(as_matrix, Geometry(const Geometry& layout, const DeviceArray<VertexId>& row_of,
                                   std::span<const VertexId> block_ends));

}  // namespace wavecut
