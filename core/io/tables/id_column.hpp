// Matching a table that has a row for each vertex to the graph, by its column of ids.
#pragma once

#include "core/graph/note.hpp"
#include "core/graph/vertex_ids.hpp"
#include "core/io/text/text_file.hpp"

namespace wavecut {

std::optional<VertexId> find_cell(const VertexIds& ids, std::string_view cell);

// The distinct vertices that the cells name.
VertexId count_vertices_in(const std::vector<std::string_view>& cells, const VertexIds& ids);

// The first of them, if the cells are the numbers from 0 or 1 on, one for each vertex, in any
// order.
std::optional<std::uint64_t> counts_places(const std::vector<std::string_view>& cells,
                                           VertexId count);

// What the rows of a table give to their vertices.
struct RowContent {
  std::string_view thing;  // as in "a part"
  Affects affects;
  bool allows_other_rows;  // for ids that the graph lacks, which then get `kNoVertex`
};

// The vertex of each row. Ids that are not the graph's may count its vertices from 0 or 1, with a
// warning. No vertex may have two rows.
std::vector<VertexId> match_rows(const TextFile& file, const std::vector<std::string_view>& cells,
                                 const VertexIds& ids, RowContent content, Notes& notes);

}  // namespace wavecut
