// The vertices that a benchmark starts its searches from.
#pragma once

#include <filesystem>
#include <vector>

#include "core/types.hpp"

namespace wavecut {

// Positions in the graph, counted from 0 whatever its ids are, with blanks or line ends between.
std::vector<VertexId> read_sources(const std::filesystem::path& path, VertexId vertex_count);

}  // namespace wavecut
