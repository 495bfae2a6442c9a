// The long edges that line the rim of a triangulation of scattered points. As short cuts around
// the graph, they make a layout by distances fold over.
#pragma once

#include <optional>

#include "core/graph/csr.hpp"

namespace wavecut {

// How many triangles have the edge between two vertices as a side.
int triangles_at(const Csr& edges, VertexId v, VertexId u);

// `edges`, which must be connected, with only a forest left near the rim, so that they still are.
// Nothing unless they triangulate a disc whose rim has too few edges for all to be of one length.
std::optional<Csr> without_long_rim(const Csr& edges);

}  // namespace wavecut
