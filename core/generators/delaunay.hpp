// The Delaunay triangles of points in the plane, from Qhull.
#pragma once

#include <array>
#include <vector>

#include "core/graph/graph.hpp"

namespace wavecut {

using Triangle = std::array<VertexId, 3>;

std::vector<Triangle> triangulate(const std::vector<Vec2>& points);

}  // namespace wavecut
