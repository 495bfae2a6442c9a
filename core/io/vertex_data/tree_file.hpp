// A search's levels and parents as CSV.
#pragma once

#include <filesystem>

#include "core/bfs/validate.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

// "vertex,level,parent" in the file's own ids; the last two are empty for an unreached vertex.
void write_tree(const std::filesystem::path& path, const VertexIds& ids, const BfsTree& tree);

// The same as anyone might write it, or one level a line. It may be wrong in any way, but its ids
// are the graph's. Without a column of parents, the tree has none.
BfsTree read_tree(const std::filesystem::path& path, const VertexIds& ids, Notes& notes);

// By its header.
bool holds_tree(const TextFile& file);

}  // namespace wavecut
