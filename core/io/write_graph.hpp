// A graph in a format that other programs read.
#pragma once

#include <filesystem>

#include "core/graph/graph.hpp"
#include "core/io/read_options.hpp"

namespace wavecut {

// `format` is METIS, Matrix Market or an edge list, which is a table with a header if `path` ends
// in .csv or .tsv. Returns what the file could not hold.
std::vector<std::string> write_graph(const std::filesystem::path& path, const Graph& graph,
                                     GraphFormat format);

// The format's own first id is 1.
void write_matrix_market(const std::filesystem::path& path, const Graph& graph, VertexId first_id);

// A CSV row for each vertex: its number from 1, id, label, position and attributes.
void write_vertex_table(const std::filesystem::path& path, const Graph& graph);

}  // namespace wavecut
