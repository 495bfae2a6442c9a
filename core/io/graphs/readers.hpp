// What a reader is, and those that other readers call. `formats.cpp` lists them all.
#pragma once

#include "core/graph/graph.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

using GraphReader = Graph(const TextFile& file, const ReadOptions& options, Progress& progress);
using Recogniser = bool(const TextFile& file);

// NOLINTBEGIN(readability-identifier-naming)
GraphReader read_metis, read_chaco, read_edge_list, read_adjacency_list, read_adjacency_matrix,
    read_edge_index;

Recogniser has_matrix_market_banner;
// Its first line that is no comment is a problem line, of a graph or of coordinates.
Recogniser has_dimacs_header;
// Of a file with METIS's header: it numbers its lines, or its weights have fractions.
Recogniser has_chaco_traits;
// Rows of whole numbers, of different lengths.
Recogniser could_be_metis;
// NOLINTEND(readability-identifier-naming)

// A dense array with a row for each vertex and two or three columns.
std::vector<Position> read_matrix_market_coordinates(const TextFile& file, VertexId vertex_count);

bool is_dimacs_tag(std::string_view token, char tag);
std::optional<std::string_view> next_dimacs_line(Lines& lines);

}  // namespace wavecut
