// Where a piece that has split off from its part would best go.
#pragma once

#include "core/graph/csr.hpp"
#include "core/partition/partition.hpp"

namespace wavecut {

// The part that shares the most edges with the piece that holds `vertex`; its own if none does.
PartId best_home(const Csr& edges, const Partition& partition, VertexId vertex);

}  // namespace wavecut
