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

// Its first line that is no comment is a problem line, of a graph or of coordinates.
bool has_dimacs_header(const TextFile& file);
bool is_dimacs_tag(std::string_view field, char tag);
std::optional<std::string_view> next_dimacs_line(Lines& lines);
Graph read_dimacs(const TextFile& file, const ReadOptions& options, Progress& progress);

Graph read_scotch(const TextFile& file, const ReadOptions& options, Progress& progress);

Graph read_edge_list(const TextFile& file, Progress& progress);

// An id in a format that declares how many there are and counts them from `first`.
VertexId read_declared_id(const TextFile& file, std::string_view field, std::uint64_t first,
                          std::uint64_t count);

}  // namespace wavecut
