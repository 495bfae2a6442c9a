// A first layout without crossings for a mesh of triangles, by Tutte's method (1963): its longest
// boundary lies on an ellipse, and every other vertex at a weighted mean of its neighbours.
#pragma once

#include <optional>

#include "core/graph/csr.hpp"
#include "core/progress.hpp"
#include "core/vec.hpp"

namespace wavecut {

struct PlanarMesh {
  std::vector<Vec3> points;
  // Beside each entry of the graph: the third corner of the triangle at its left, or `kNoVertex`.
  std::vector<VertexId> left_corners;
  // Neighbours differ in theirs, so the vertices of one class can move at the same time.
  std::vector<std::uint8_t> classes;
};

// Of a connected graph. Nothing unless it is such a mesh, and small enough to solve at once.
std::optional<PlanarMesh> embed_mesh(const Csr& edges, const Progress& progress);

}  // namespace wavecut
