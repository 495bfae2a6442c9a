// A table of nodes beside a graph: positions, labels and attributes.
#pragma once

#include "core/graph/graph.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

// From `lines` on. Leaves the graph as it was if it throws.
void read_node_table(const TextFile& file, Lines lines, const ReadOptions& options, Graph& graph);

}  // namespace wavecut
