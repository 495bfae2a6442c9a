// One reader a format, and how its content is recognised. `formats.cpp` chooses between them.
#pragma once

#include "core/graph/graph.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

using GraphReader = Graph(const TextFile& file, const ReadOptions& options, Progress& progress);
using Recogniser = bool(const TextFile& file);

// NOLINTBEGIN(readability-identifier-naming)
GraphReader read_metis, read_chaco, read_scotch, read_matrix_market, read_dimacs, read_edge_list,
    read_graphml, read_gexf, read_gml, read_pajek, read_adjacency_list, read_adjacency_matrix,
    read_edge_index;

Recogniser has_matrix_market_banner, is_scotch, is_graphml, is_gexf, is_gml, is_pajek;
// Its first line is as Wavecut writes it, so nothing need be guessed from the names that follow.
Recogniser is_own_edge_list;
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
