// The k-core of a graph is what remains when vertices with fewer than k neighbours are removed
// again and again. A vertex's core number is the highest k whose core holds it.
#pragma once

#include "core/graph/csr.hpp"
#include "core/progress.hpp"

namespace wavecut {

std::vector<VertexId> core_numbers(const Csr& edges, const Progress& progress);

}  // namespace wavecut
