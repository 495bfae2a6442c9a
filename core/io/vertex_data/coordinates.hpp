// A position for each vertex, from a file of its own.
#pragma once

#include "core/graph/graph.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

// Its content tells the format. Leaves the graph as it was if it throws.
void read_coordinates(const TextFile& file, const ReadOptions& options, Graph& graph);

}  // namespace wavecut
