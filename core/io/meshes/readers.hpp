// What the readers of meshes share. Each gives the dual graph, or with --nodal the nodal one.
#pragma once

#include <functional>

#include "core/io/graphs/readers.hpp"
#include "core/mesh/mesh.hpp"

namespace wavecut {

// `open(name)` gives one file of a polyMesh, if it is there.
Graph read_poly_mesh(const std::filesystem::path& folder,
                     const std::function<std::optional<TextFile>(const std::string&)>& open,
                     const ReadOptions& options, Progress& progress);

Graph graph_of_mesh(const TextFile& file, const Mesh& mesh, const ReadOptions& options,
                    Progress& progress);

// Says which of the two graphs this is.
void note_mesh(Graph& graph, const ReadOptions& options, VertexId cells, VertexId nodes);

}  // namespace wavecut
