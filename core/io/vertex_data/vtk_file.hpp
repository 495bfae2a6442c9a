// A partitioned graph for ParaView, in VTK's legacy format.
#pragma once

#include <filesystem>

#include "core/graph/graph.hpp"
#include "core/partition/partition.hpp"

namespace wavecut {

// Vertices are points with `part`, `boundary` and `id`; edges are lines with `cut`. An isolated
// vertex is a cell of its own, or ParaView would not show it.
void write_vtk(const std::filesystem::path& path, const Graph& graph,
               std::span<const Position> points, const Partition& partition);

}  // namespace wavecut
