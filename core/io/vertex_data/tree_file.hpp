// A search's levels and parents as CSV.
#pragma once

#include <filesystem>

#include "core/bfs/validate.hpp"

namespace wavecut {

// "vertex,level,parent" in the file's own ids; the last two are empty for an unreached vertex.
void write_tree(const std::filesystem::path& path, const VertexIds& ids, const BfsTree& tree);

}  // namespace wavecut
