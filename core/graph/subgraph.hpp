// A piece of a graph as a graph of its own.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

// The `ascending` vertices, numbered from 0, with their weights and the edges between them.
// Direction and coordinates are left behind.
Graph induced_subgraph(const Graph& graph, const std::vector<VertexId>& ascending);

}  // namespace wavecut
