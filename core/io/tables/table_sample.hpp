// The first rows of a table, and what their values say of its columns.
#pragma once

#include "core/io/tables/cells.hpp"

namespace wavecut {

inline constexpr std::size_t kSampledRows = 2048;

struct TableSample {
  TableSample(const Lines& from, char separator);

  // Of rows from all over the table, since the first of a sorted one are not typical.
  [[nodiscard]] TableSample spread(const Lines& from, char separator) const;

  // An empty cell where a row is too short.
  [[nodiscard]] Row column(std::size_t c) const;

  // These pass over missing values, and need one that is not.
  [[nodiscard]] bool all_whole(std::size_t c) const;
  [[nodiscard]] bool all_numeric(std::size_t c) const;
  [[nodiscard]] bool mostly_numeric(std::size_t c) const;
  [[nodiscard]] bool is_unique(std::size_t c) const { return distinct(c) == rows.size(); }
  // Whether it holds fractions or dates.
  [[nodiscard]] bool holds_measures(std::size_t c) const;

  // Of the distinct values in two columns, the share that both hold.
  [[nodiscard]] double overlap(std::size_t a, std::size_t b) const;
  // From 0 to 1, how much they look like the two ends of edges: they hold the same values, or many
  // numbers of the same range, and seldom the same in one row.
  [[nodiscard]] double likeness(std::size_t a, std::size_t b) const;
  [[nodiscard]] std::size_t distinct(std::size_t c) const;

  std::vector<std::string_view> lines;
  std::vector<Row> rows;
  std::size_t width = 0;  // of the longest
  bool complete = false;  // the table has no further rows
};

// Empty, or a word such as NA.
bool is_missing(std::string_view cell);

}  // namespace wavecut
