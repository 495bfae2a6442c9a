// What tells one graph from another, however its file was saved.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

// Of the vertices' ids, order and weights, and the edges with their directions and weights, as 16
// hexadecimal digits. Scene files store it, so it must never change.
std::string checksum_of(const Graph& graph);

}  // namespace wavecut
