// Where an edge list's rows start, and which column is what.
#pragma once

#include <limits>

#include "core/io/graphs/common.hpp"

namespace wavecut {

inline constexpr std::size_t kNoColumn = std::numeric_limits<std::size_t>::max();

inline constexpr std::string_view kNotAMatrix =
    "this looks like an adjacency matrix; an edge list has one edge a line";

struct EdgeTable {
  Lines rows;
  char separator = ' ';
  std::size_t columns = 0;
  bool names = false;     // ids are text
  bool only_ids = false;  // the first row could as well be a vertex and its neighbours
  std::size_t tail_column = 0;
  std::size_t head_column = 1;
  std::size_t type_column = kNoColumn;
  std::size_t value_column = kNoColumn;
  bool has_header = false;
  Notes notes{};
};

// Judges by the first rows. Titles and a header are skipped, with a note.
EdgeTable find_edge_table(const TextFile& file, const ReadOptions& options);

// For a first row that turns out to be no edge. There must be a second.
EdgeTable without_first_row(EdgeTable table);

// A comment, or the dictionary that NetworkX writes, ends a row that blanks separate.
inline bool ends_row(std::string_view field) {
  return field.starts_with('{') || Lines::is_comment(field);
}

}  // namespace wavecut
