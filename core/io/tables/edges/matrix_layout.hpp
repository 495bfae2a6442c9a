// Where an adjacency matrix has its names and its entries, and whether a table is one.
#pragma once

#include "core/io/tables/table_shape.hpp"

namespace wavecut {

struct MatrixLayout {
  bool has_header = false;
  bool has_labels = false;  // in a first column
  Row column_names{};
  std::uint64_t rows = 0;
  std::size_t columns = 0;

  [[nodiscard]] bool square() const { return rows == columns; }
};

// `grid` has at least two rows.
MatrixLayout find_matrix_layout(const Grid& grid, const ReadOptions& options);

// Empty, 0, false, infinite or missing.
bool is_no_edge(std::string_view cell);
// 1 or true.
bool is_plain_edge(std::string_view cell);

// A row of only separators is passed over in any other table. Where such rows make a matrix square,
// this gives a copy in which they start with 0.
TextFile with_empty_rows_kept(const TextFile& file);

}  // namespace wavecut
