// A table with a row for each vertex: of parts, or of positions, labels and attributes.
#pragma once

#include "core/graph/note.hpp"
#include "core/graph/vertex_ids.hpp"
#include "core/io/tables/cells.hpp"

namespace wavecut {

struct VertexTable {
  // From `lines` on. Titles and a header are told from the rows by the graph's `ids`, and by the
  // names that such tables or the user's `chosen` columns have.
  VertexTable(const TextFile& text, Lines lines, const VertexIds& ids, const Columns& chosen);

  [[nodiscard]] std::size_t width() const { return columns.size(); }
  [[nodiscard]] std::size_t row_count() const { return columns.front().size(); }
  [[nodiscard]] std::size_t chosen(const Columns& roles, Role role) const {
    return chosen_column(file, first_row, header, width(), roles, role);
  }

  // Whether the first column is an index, as pandas, R and `convert` write one.
  [[nodiscard]] bool starts_with_row_numbers() const;

  // The column that holds the graph's ids, by its name or its values, if it is not among `taken`.
  // Warns if several could.
  [[nodiscard]] std::size_t find_id_column(const VertexIds& ids,
                                           const std::vector<std::size_t>& taken, Affects affects,
                                           Notes& notes) const;

  const TextFile& file;
  Row header;                // empty if there is none
  std::vector<Row> columns;  // at least one
  std::string_view first_row;
};

}  // namespace wavecut
