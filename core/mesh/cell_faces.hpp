// The faces of a mesh, to draw its cells filled.
#pragma once

#include "core/graph/csr.hpp"
#include "core/vec.hpp"

namespace wavecut {

struct CellFaces {
  std::vector<Vec3> nodes;
  Csr corners;  // of each face, in order around it
  // The cell on each side of a face. The second is `kNoVertex` on the outside, and in a surface.
  std::vector<Edge> cells;
  std::vector<Vec3> centres;  // of the cells
  bool nodal = false;         // the graph's vertices are the nodes, not the cells
  bool y_is_up = false;       // as in computer graphics; engineers have z up
};

}  // namespace wavecut
