// The eigenvectors of a graph's Laplacian with the lowest eigenvalues, by subspace iteration with
// Chebyshev filters (Zhou, Saad, Tiago and Chelikowsky, 2006).
#pragma once

#include "core/graph/components.hpp"
#include "core/progress.hpp"
#include "kernels/spectral/blocks.hpp"

namespace wavecut {

struct Eigenvectors {
  VectorBlock vectors;
  std::vector<double> values;  // ascending, and a few more than there are vectors
  bool converged;
};

struct EigenRequest {
  const DeviceGraph& graph;
  const Components& components;
  VertexId kept;  // so many of the largest components count, and the vectors are 0 on the others
  bool normalised;
  unsigned count;
  Level depth;  // of a search, from which a graph that would take too long is refused at once
};

// Of L x = λ M x, as `make_laplacian` has them. There are fewer than `count` only if there are
// fewer vertices.
Eigenvectors lowest_eigenvectors(const EigenRequest& request, Progress& progress);

}  // namespace wavecut
