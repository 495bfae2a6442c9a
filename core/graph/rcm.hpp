// The order of Cuthill and McKee (1969), reversed, which gives neighbours nearby numbers.
#pragma once

#include "core/graph/csr.hpp"

namespace wavecut {

// The vertex at each position. `edges` must be symmetric.
std::vector<VertexId> reverse_cuthill_mckee(const Csr& edges);

}  // namespace wavecut
