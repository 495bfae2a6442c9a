// Matching a table that has a row for each vertex to the graph, by its column of ids.
#pragma once

#include "core/graph/vertex_ids.hpp"
#include "core/io/text_file.hpp"

namespace wavecut {

std::optional<VertexId> find_cell(const VertexIds& ids, std::string_view cell);

// The vertex of each row. Ids that are not the graph's may count its vertices from 0 or 1, with a
// note. `thing` is what a row gives, as in "a part". No vertex may have two.
std::vector<VertexId> match_rows(const TextFile& file, const std::vector<std::string_view>& cells,
                                 const VertexIds& ids, std::string_view thing,
                                 std::vector<std::string>& notes);

}  // namespace wavecut
