// One reader a format. `read_graph` chooses between them.
#pragma once

#include "core/io/read_graph.hpp"
#include "core/io/text_file.hpp"

namespace wavecut {

Graph read_metis(const TextFile& file, const ReadOptions& options, Progress& progress);

bool has_matrix_market_banner(const TextFile& file);
Graph read_matrix_market(const TextFile& file, const ReadOptions& options, Progress& progress);
// A dense array with a row for each vertex and two or three columns.
std::vector<Vec3> read_matrix_market_coordinates(const TextFile& file, VertexId vertex_count);

Graph read_edge_list(const TextFile& file, Progress& progress);

// An id in a format that declares how many there are and counts them from `first`.
VertexId read_declared_id(const TextFile& file, std::string_view field, std::uint64_t first,
                          std::uint64_t count);

}  // namespace wavecut
