// The first rows of a table, and what their values say of its columns.
#pragma once

#include "core/io/tables/cells.hpp"

namespace wavecut {

struct TableSample {
  TableSample(const Lines& from, char separator);

  // An empty cell where a row is too short.
  [[nodiscard]] Row column(std::size_t c) const;

  // These pass over missing values, and need one that is not.
  [[nodiscard]] bool all_whole(std::size_t c) const;
  [[nodiscard]] bool all_numeric(std::size_t c) const;
  [[nodiscard]] bool mostly_numeric(std::size_t c) const;
  [[nodiscard]] bool is_unique(std::size_t c) const;
  // Whether it holds fractions or dates.
  [[nodiscard]] bool holds_measures(std::size_t c) const;

  // Of the distinct values in two columns, the share that both hold.
  [[nodiscard]] double overlap(std::size_t a, std::size_t b) const;
  // The same if they could be the ends of edges, which are seldom loops; otherwise 0.
  [[nodiscard]] double overlap_as_ends(std::size_t a, std::size_t b) const;

  std::vector<std::string_view> lines;
  std::vector<Row> rows;
  std::size_t width = 0;  // of the longest
  bool complete = false;  // the table has no further rows
};

// Empty, or a word such as NA.
bool is_missing(std::string_view cell);

}  // namespace wavecut
