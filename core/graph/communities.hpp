// Groups of vertices with many edges inside and few between, by the Louvain method (Blondel and
// others, 2008). Weights and direction are ignored, and the result is the same on every run.
#pragma once

#include "core/graph/csr.hpp"
#include "core/progress.hpp"

namespace wavecut {

struct Communities {
  std::vector<VertexId> of_vertex;  // the largest is 0
  // The share of the edges that lie inside them, less the share that chance would put there.
  double modularity = 0;

  // The method finds some even in a random graph, and more the sparser it is.
  [[nodiscard]] bool distinct() const { return modularity > 0.33; }
};

Communities find_communities(const Csr& edges, const Progress& progress);

}  // namespace wavecut
