// One reader a mesh format. Each gives the dual graph, or with --nodal the nodal one.
#pragma once

#include <functional>

#include "core/io/graphs/readers.hpp"
#include "core/mesh/mesh.hpp"

namespace wavecut {

// NOLINTBEGIN(readability-identifier-naming)
GraphReader read_metis_mesh, read_gmsh, read_su2, read_off, read_obj;
Recogniser is_gmsh, is_su2, is_off, is_obj;
// NOLINTEND(readability-identifier-naming)

// `open(name)` gives one file of a polyMesh, if it is there.
Graph read_poly_mesh(const std::filesystem::path& folder,
                     const std::function<std::optional<TextFile>(const std::string&)>& open,
                     const ReadOptions& options, Progress& progress);

Graph graph_of_mesh(const TextFile& file, const Mesh& mesh, const ReadOptions& options,
                    Progress& progress);

// Says which of the two graphs this is.
void note_mesh(Graph& graph, const ReadOptions& options, VertexId cells, VertexId nodes);

}  // namespace wavecut
