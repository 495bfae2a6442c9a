#include "core/io/graphs/edge_table.hpp"

#include <map>

#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kSample = 256;
constexpr std::size_t kMostHeadings = 8;

using Cells = std::vector<std::string_view>;
using Rows = std::span<const std::string_view>;

Cells cells_of(std::string_view row, char separator) {
  Cells cells = split_row(row, separator);
  if (separator == ' ' && cells.size() > 2)
    cells.erase(std::find_if(cells.begin() + 2, cells.end(), ends_row), cells.end());
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool holds_numbers(std::string_view row, char separator, std::size_t tail, std::size_t head) {
  const Cells cells = split_row(row, separator);
  return cells.size() > std::max(tail, head) && is_number(cells[tail]) && is_number(cells[head]);
}

// Also of a row that is cut short, or whose numbers have groups of digits.
bool starts_with_numbers(std::string_view row) {
  return holds_numbers(row, separator_of(row), 0, 1) ||
         row.find_first_not_of("0123456789,; \t") == std::string_view::npos;
}

// Of a list of numbers. "n/a,2" is a damaged first row, not a title.
bool is_data(std::string_view row) {
  const std::size_t comma = row.find_first_of(",;|");
  if (comma != std::string_view::npos && to_whole(row.substr(comma + 1))) return true;
  const Cells cells = split_row(row, separator_of(row));
  const auto numbers = std::ranges::count_if(cells, is_number);
  return numbers >= 2 || (numbers == 1 && cells.size() <= 2);
}

// Names may hold blanks and commas, so it takes the rows together to tell.
char common_separator(Rows rows) {
  char best = ' ';
  auto most = std::ssize(rows) / 2;
  for (const char separator : {'\t', ';', ',', '|'}) {
    const auto split = std::ranges::count_if(
        rows, [&](std::string_view row) { return cells_of(row, separator).size() > 1; });
    if (split <= most) continue;
    most = split;
    best = separator;
  }
  return best;
}

// "source_id" and "From node" count too.
std::size_t column_named(const Cells& names, std::initializer_list<std::string_view> wanted) {
  const auto first_word = [](std::string_view name) {
    return lower_case(name.substr(0, name.find_first_of("_ .")));
  };
  auto at = std::ranges::find_first_of(names, wanted, {}, lower_case);
  if (at == names.end() && wanted.size() > 1)
    at = std::ranges::find_first_of(names, wanted, {}, first_word);
  return at == names.end() ? kNoColumn : static_cast<std::size_t>(at - names.begin());
}

// False if it does not tell which columns hold the ids.
bool choose_id_columns(const Cells& names, EdgeTable& table) {
  const std::size_t tail = column_named(
      names, {"source", "src", "from", "fromnodeid", "sourceid", "origin", "sender", ":start_id"});
  const std::size_t head =
      column_named(names, {"target", "dst", "dest", "destination", "to", "tonodeid", "targetid",
                           "receiver", "recipient", ":end_id"});
  // pandas and R leave the index unnamed.
  const bool indexed =
      names.size() > 2 &&
      (names[0].empty() || column_named({names[0]}, {"id", "edge", "edgeid", "index"}) == 0);
  if ((tail == kNoColumn || head == kNoColumn) && !indexed) return false;
  const bool named = tail != kNoColumn && head != kNoColumn;
  table.tail_column = named ? tail : 1;
  table.head_column = named ? head : 2;
  return true;
}

// R's write.table quotes every name, and gives none to the column of row numbers.
Cells header_cells(Rows rows, char separator) {
  Cells names = split_row(rows[0], separator);
  if (rows.size() > 1 && rows[0].starts_with('"') && rows[1].starts_with('"') &&
      !is_number(names[0]) && split_row(rows[1], separator).size() == names.size() + 1)
    names.insert(names.begin(), "");
  return names;
}

bool is_missing(std::string_view cell) {
  return cell.empty() || column_named({cell}, {"na", "nan", "n/a", "null", "none"}) == 0;
}

// "node" for "node1,node2" or "Node A,Node B".
std::optional<std::string_view> shared_stem(const Cells& cells) {
  if (cells.size() < 2 || cells[0].size() < 2 || cells[0].size() != cells[1].size())
    return std::nullopt;
  const std::string_view stem = cells[0].substr(0, cells[0].size() - 1);
  const std::string ends = lower_case(std::string{cells[0].back(), cells[1].back()});
  if (!cells[1].starts_with(stem) || (ends != "12" && ends != "ab")) return std::nullopt;
  return stem;
}

// Of a table of names, whose first row has none of the usual words.
bool looks_like_header(Rows rows, char separator) {
  if (rows.size() < 2) return false;
  const Cells first = cells_of(rows[0], separator);
  const Cells second = cells_of(rows[1], separator);
  for (std::size_t c = 0; c < std::min(first.size(), second.size()); ++c) {
    const auto numeric = [&](std::string_view row) { return holds_numbers(row, separator, c, c); };
    if (!is_missing(first[c]) && !is_number(first[c]) &&
        std::ranges::all_of(rows.subspan(1), numeric))
      return true;
  }
  const auto stem = shared_stem(first);
  return stem && std::ranges::none_of(rows.subspan(1), [&](std::string_view row) {
           return std::ranges::any_of(cells_of(row, separator), [&](std::string_view cell) {
             return cell.starts_with(*stem);
           });
         });
}

// The number of rows that are too short for a table of names, or among blanks too long.
std::size_t count_titles(Rows rows, char separator) {
  std::map<std::size_t, std::size_t> rows_of_length;
  for (const std::string_view row : rows) ++rows_of_length[cells_of(row, separator).size()];
  const std::size_t usual =
      std::ranges::max_element(rows_of_length, {}, [](auto e) { return e.second; })->first;
  if (separator == ' ' && 2 * rows_of_length[usual] < rows.size()) return 0;
  const auto fits = [&](std::string_view row) {
    const std::size_t length = cells_of(row, separator).size();
    return length > 1 && (separator != ' ' || length == usual);
  };
  return std::ranges::find_if(rows, fits) - rows.begin();
}

// Returns the number of rows up to and with a header that names the id columns, or 0.
std::size_t find_named_columns(Rows rows, EdgeTable& table) {
  for (std::size_t i = 0; i + 1 < rows.size() && i < kMostHeadings; ++i) {
    if (starts_with_numbers(rows[i]) && !rows[i].starts_with(",0,1")) break;
    const Rows body = rows.subspan(i + 1);
    const char separator = common_separator(rows.subspan(i));
    const Cells names = header_cells(rows.subspan(i), separator);
    if (cells_of(rows[i], separator).size() < 2) continue;
    // A title can say "from here to there".
    if (separator == ' ' && names.size() != cells_of(body[0], ' ').size()) continue;
    if (!choose_id_columns(names, table)) continue;
    table.separator = separator;
    table.has_header = true;
    table.names =
        2 * std::ranges::count_if(body,
                                  [&](std::string_view row) {
                                    return holds_numbers(row, separator, table.tail_column,
                                                         table.head_column);
                                  }) <
        std::ssize(body);
    return i + 1;
  }
  return 0;
}

// Returns the number of headings, and settles the separator and the kind of ids.
std::size_t find_headings(Rows rows, const ReadOptions& options, EdgeTable& table) {
  if (const std::size_t headings = options.no_header ? 0 : find_named_columns(rows, table))
    return headings;
  const Rows start = rows.first(std::min(rows.size(), kMostHeadings + 1));
  const auto before = std::ranges::find_if(start, starts_with_numbers) - start.begin();
  table.names = before == std::ssize(start) ||
                2 * std::ranges::count_if(rows, starts_with_numbers) < std::ssize(rows) - before;
  table.separator = table.names ? common_separator(rows) : separator_of(rows[before]);
  if (options.no_header) return 0;
  if (!table.names) {
    const std::size_t headings = std::ranges::find_if(start, is_data) - start.begin();
    table.has_header = headings > 0 || options.header;
    return std::max<std::size_t>(headings, options.header ? 1 : 0);
  }
  const std::size_t titles = count_titles(rows, table.separator);
  if (titles >= start.size()) return 0;
  table.has_header = options.header || looks_like_header(rows.subspan(titles), table.separator);
  return titles + (table.has_header ? 1 : 0);
}

// By the header's `names`, and by the first row.
void measure_columns(const Cells& names, EdgeTable& table) {
  const std::string_view row = Lines(table.rows).next_data().value_or("");
  const Cells first = cells_of(row, table.separator);
  table.columns = table.separator == ' '
                      ? first.size()
                      : std::max(names.size(), split_row(row, table.separator).size() +
                                                   (row.ends_with(table.separator) ? 1 : 0));
  table.only_ids = table.separator == ' ' &&
                   std::ranges::all_of(first, [](auto cell) { return to_whole(cell).has_value(); });
  table.type_column = column_named(names, {"type"});
  table.value_column = column_named(names, {"weight", "weights", "value"});
  const auto holds_ids = [&](std::size_t c) {
    return c == table.tail_column || c == table.head_column;
  };
  if (holds_ids(table.type_column)) table.type_column = kNoColumn;
  if (holds_ids(table.value_column)) table.value_column = kNoColumn;
  const std::size_t after = std::max(table.tail_column, table.head_column) + 1;
  if (table.value_column != kNoColumn || after >= first.size()) return;
  std::string value(first[after]);
  std::ranges::replace(value, ',', '.');
  if (is_number(value) && (after >= names.size() || !same_word(names[after], "id")))
    table.value_column = after;
}

// Its first row names the rows that follow, or it is wide and square.
bool is_adjacency_matrix(Rows rows) {
  constexpr std::size_t kWide = 8;
  const char separator = common_separator(rows);
  const Cells names = split_row(rows[0], separator);
  if (names.size() > kWide && names.size() == rows.size() && std::ranges::all_of(names, is_number))
    return true;
  if (names.size() < 4 || rows.size() != std::min(names.size(), kSample)) return false;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const Cells cells = split_row(rows[i], separator);
    if (cells[0] != names[i] || cells.size() + 1 < names.size()) return false;
  }
  return true;
}

void refuse_lookalikes(const TextFile& file, std::string_view row, const Cells& names,
                       const EdgeTable& table) {
  if (names.size() > 1 && same_word(names[0], "id") && same_word(names[1], "label") &&
      table.head_column <= 2)
    file.fail(row, "this is a table of nodes; open the table of edges, and this as a part file");
  const Cells cells = cells_of(row, table.separator);
  if (!table.names || table.has_header || cells.size() < 3) return;
  const bool torn = cells[0].starts_with('(') && cells[0].find(')') == std::string_view::npos;
  if (torn || (table.separator == ' ' && !is_number(cells[2]))) {
    file.fail(row,
              "it is unclear which of these words are the two ids; quote each name, separate them "
              "by tabs, "
              "or add a header with Source and Target");
  }
}

}  // namespace

EdgeTable find_edge_table(const TextFile& file, const ReadOptions& options) {
  std::vector<std::string_view> rows;
  for (Lines lines = file.lines(); rows.size() < kSample;) {
    const auto row = lines.next_data();
    if (!row) break;
    rows.push_back(*row);
  }
  if (!rows.empty() && is_adjacency_matrix(rows)) file.fail(rows[0], "{}", kNotAMatrix);
  EdgeTable table{file.lines()};
  const std::size_t headings = rows.empty() ? 0 : find_headings(rows, options, table);
  if (headings == rows.size() ||
      (rows.size() == 1 && choose_id_columns(cells_of(rows[0], table.separator), table)))
    file.fail(file.last_line(), "the file lists no edges");
  for (std::size_t i = 0; i < headings; ++i) {
    table.notes.push_back(skipped_heading(file, rows[i]));
    table.rows.next_data();
  }
  table.names |= options.names;
  const Cells names =
      table.has_header ? header_cells(Rows(rows).subspan(headings - 1), table.separator) : Cells();
  refuse_lookalikes(file, rows[headings], names, table);
  // Numbers hold no blanks, so any run of them may separate.
  if (table.separator == '\t' && !table.names && names.size() <= 3 &&
      std::max(table.tail_column, table.head_column) == 1)
    table.separator = ' ';
  measure_columns(names, table);
  return table;
}

EdgeTable without_first_row(EdgeTable table) {
  table.rows.next_data();
  measure_columns({}, table);
  return table;
}

}  // namespace wavecut
