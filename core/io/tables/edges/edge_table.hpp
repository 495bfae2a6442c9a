// Where an edge list's rows start, and which column is what.
#pragma once

#include "core/io/graphs/common.hpp"
#include "core/io/tables/edges/end_names.hpp"

namespace wavecut {

struct EdgeTable {
  Lines rows;
  char separator = ' ';
  Row header{};
  bool has_header = false;
  std::size_t columns = 0;
  bool names = false;     // ids are text
  bool only_ids = false;  // the first row could as well be a vertex and its neighbours
  Ends ends{};
  bool ends_are_known = false;  // from the header, the user or the file's comments
  std::size_t type_column = kNoColumn;
  std::size_t value_column = kNoColumn;
  Notes notes{};

  [[nodiscard]] bool is_end(std::size_t c) const { return c == ends.tail || c == ends.head; }
  [[nodiscard]] std::string text_of(std::size_t c) const { return column_text(header, c); }
};

// Judges by the first rows. Titles and a header are skipped, with a note.
EdgeTable find_edge_table(const TextFile& file, const ReadOptions& options);

// By the header and the first row, once `rows` and `ends` are settled.
void measure_columns(EdgeTable& table);

// For a first row that turns out to be no edge. There must be a second.
EdgeTable without_first_row(EdgeTable table);

}  // namespace wavecut
