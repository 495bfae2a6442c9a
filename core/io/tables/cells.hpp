// What all tables have in common: a separator, rows of cells, and a header of names.
#pragma once

#include <limits>
#include <span>

#include "core/io/text/text_file.hpp"

namespace wavecut {

using Row = std::vector<std::string_view>;
using TextRows = std::span<const std::string_view>;
using Words = std::initializer_list<std::string_view>;

inline constexpr std::size_t kNoColumn = std::numeric_limits<std::size_t>::max();
// Of titles, metadata and a header together.
inline constexpr std::size_t kMostHeadings = 64;

// The first rows, by which the separator and the headings are judged.
inline constexpr std::size_t kLeadingRows = 256;

// What headers call a vertex's id, the likeliest first. The last three may also be something else.
inline const Words kIdNames{"id",     "vertex", "node", "cell",  "nodeid", "vertexid",
                            "cellid", "osmid",  "name", "label", "number"};

// A comment, or the dictionary that NetworkX writes, ends a row that blanks separate.
inline bool ends_row(std::string_view token) {
  return token.starts_with('{') || Lines::is_comment(token);
}

// Without the empty cells that a spreadsheet pads it with.
Row filled_cells(std::string_view row, char separator);

// With empty cells for those that it lacks. Throws if it has more.
Row cells_of_width(const TextFile& file, std::string_view row, char separator, std::size_t width);

// The first rows that are not comments. A very wide table gives fewer.
std::vector<std::string_view> first_rows(Lines lines, std::size_t most);

// NumPy and SNAP write their header as the last comment before the rows. Empty if that has not
// `width` names.
Row header_in_comment(const TextFile& file, char separator, std::size_t width);

// The next row, with all lines of a quoted cell.
std::optional<std::string_view> next_row(const TextFile& file, Lines& lines, char separator);

// Names may hold blanks and commas, so it takes the rows together to tell.
char common_separator(TextRows rows);
// The same for any table, also one of decimal commas or of mostly single cells.
char table_separator(TextRows rows);

// In lower case: "StartNode_2" has start, node and 2.
std::vector<std::string> words_of(std::string_view name);
bool has_word(std::string_view name, Words wanted);

// The first column with the earliest of these names, whatever their case and punctuation.
std::size_t column_called(const Row& header, Words names);

// The first column with one of these names, or else the first whose name starts with one as a word.
std::size_t column_starting(const Row& names, Words wanted);

// The column that the user chose for `role`, or none. Throws if the table has no such column.
std::size_t chosen_column(const TextFile& file, std::string_view where, const Row& header,
                          std::size_t width, const Columns& columns, Role role);

// As --columns takes it: its name if that is enough, or else its number.
std::string column_key(const Row& header, std::size_t column);
// For a message: "column 3 (length)".
std::string column_text(const Row& header, std::size_t column);

// Whether the cells are the numbers from 0 or 1 on, in order.
bool counts_up(TextRows cells);

}  // namespace wavecut
