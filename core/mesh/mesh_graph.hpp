// The two graphs of a mesh.
#pragma once

#include "core/mesh/mesh.hpp"

namespace wavecut {

// Cells, from 1 and at their centres, joined where they share a face. Nothing if so many cells meet
// in one place that this would take quadratic time.
std::optional<Graph> dual_graph(const Mesh& mesh);

// Nodes, joined by the cells' edges.
Graph nodal_graph(const Mesh& mesh);

// Adds the edges around a face.
void add_ring(std::span<const VertexId> nodes, std::vector<Edge>& edges);

// Without a note, though most edges are given several times.
Graph mesh_graph(VertexIds ids, EdgeBatches batches, std::vector<Vec3> points);

Vec3 centre_of(std::span<const VertexId> nodes, const std::vector<Vec3>& points);

}  // namespace wavecut
