// Where the pieces that have split off from a part would best go.
#pragma once

#include "core/graph/csr.hpp"
#include "core/partition/partition.hpp"

namespace wavecut {

// Each vertex outside the part's largest piece, ascending, with the part that shares the most edges
// with its piece. Pieces that touch no other part are left out.
std::vector<Move> homes_of_strays(const Csr& edges, const Partition& partition, PartId part);

}  // namespace wavecut
