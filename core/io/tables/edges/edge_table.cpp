#include "core/io/tables/edges/edge_table.hpp"

#include <cctype>
#include <map>

#include "core/io/tables/table_sample.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

bool holds_numbers(std::string_view row, char separator, std::size_t tail, std::size_t head) {
  const Row cells = split_row(row, separator);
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
  const Row cells = split_row(row, separator_of(row));
  const auto numbers = std::ranges::count_if(cells, is_number);
  return numbers >= 2 || (numbers == 1 && cells.size() <= 2);
}

// R's write.table quotes every name, and gives none to the column of row numbers.
Row header_cells(TextRows rows, char separator) {
  Row names = split_row(rows[0], separator);
  if (rows.size() > 1 && rows[0].starts_with('"') && rows[1].starts_with('"') &&
      !is_number(names[0]) && split_row(rows[1], separator).size() == names.size() + 1)
    names.insert(names.begin(), "");
  return names;
}

// "node" for "node1,node2" or "Node A,Node B".
std::optional<std::string_view> shared_stem(const Row& cells) {
  if (cells.size() < 2 || cells[0].size() < 2 || cells[0].size() != cells[1].size())
    return std::nullopt;
  const std::string_view stem = cells[0].substr(0, cells[0].size() - 1);
  const std::string ends = lower_case(std::string{cells[0].back(), cells[1].back()});
  if (!cells[1].starts_with(stem) || (ends != "12" && ends != "ab")) return std::nullopt;
  return stem;
}

// Of a table of names, whose first row has none of the usual words.
bool looks_like_header(TextRows rows, char separator) {
  if (rows.size() < 2) return false;
  const Row first = filled_cells(rows[0], separator);
  const Row second = filled_cells(rows[1], separator);
  for (std::size_t c = 0; c < std::min(first.size(), second.size()); ++c) {
    const auto numeric = [&](std::string_view row) { return holds_numbers(row, separator, c, c); };
    if (!is_missing(first[c]) && !is_number(first[c]) &&
        std::ranges::all_of(rows.subspan(1), numeric))
      return true;
  }
  const auto stem = shared_stem(first);
  return stem && std::ranges::none_of(rows.subspan(1), [&](std::string_view row) {
           return std::ranges::any_of(filled_cells(row, separator), [&](std::string_view cell) {
             return cell.starts_with(*stem);
           });
         });
}

// The number of rows that are too short for a table of names, or among blanks too long.
std::size_t count_titles(TextRows rows, char separator) {
  std::map<std::size_t, std::size_t> rows_of_length;
  for (const std::string_view row : rows) ++rows_of_length[filled_cells(row, separator).size()];
  const std::size_t usual =
      std::ranges::max_element(rows_of_length, {}, [](auto e) { return e.second; })->first;
  if (separator == ' ' && 2 * rows_of_length[usual] < rows.size()) return 0;
  const auto fits = [&](std::string_view row) {
    const std::size_t length = filled_cells(row, separator).size();
    return length > 1 && (separator != ' ' || length == usual);
  };
  return std::ranges::find_if(rows, fits) - rows.begin();
}

constexpr std::size_t kFewHeadings = 8;

std::size_t most_headings(const ReadOptions& options) {
  return options.since(Revision::kSecond) ? kMostHeadings : kFewHeadings;
}

// As in "<NUMBER OF LINKS> 76", "Nodes: 24" or "directed = true".
bool is_metadata(std::string_view row) {
  if (row.starts_with('<')) return row.find('>') != std::string_view::npos;
  const std::size_t mark = std::min(row.find(": "), row.find('='));
  return mark != std::string_view::npos && mark < row.find_first_of(",;|\t\"{") &&
         std::isalpha(static_cast<unsigned char>(row[0])) != 0;
}

// Only if no later row is like them, and they are not simply edges with odd names.
std::size_t count_metadata(TextRows rows) {
  const auto end = std::ranges::find_if_not(rows, is_metadata);
  const TextRows rest(end, rows.end());
  if (rest.empty() || std::ranges::any_of(rest, is_metadata)) return 0;
  const char separator = common_separator(rest);
  const bool numbers = 2 * std::ranges::count_if(rest, starts_with_numbers) >= std::ssize(rest);
  const bool like_edges = std::all_of(rows.begin(), end, [&](std::string_view row) {
    return filled_cells(row, separator).size() == filled_cells(rest.back(), separator).size();
  });
  return numbers || !like_edges ? end - rows.begin() : 0;
}

bool has_numeric_ends(TextRows body, const EdgeTable& table) {
  return 2 * std::ranges::count_if(body,
                                   [&](std::string_view row) {
                                     return holds_numbers(row, table.separator, table.ends.tail,
                                                          table.ends.head);
                                   }) >=
         std::ssize(body);
}

// Whether the row has every name that --columns gives to a table of edges, and there is one.
bool has_chosen_names(const Row& names, const Columns& columns) {
  bool any = false;
  for (const Role role : {Role::kSource, Role::kTarget, Role::kWeight}) {
    if (!columns.has(role) || to_whole(columns[role])) continue;
    if (std::ranges::count(names, lower_case(columns[role]), [](std::string_view name) {
          return lower_case(from_csv_cell(name));
        }) == 0)
      return false;
    any = true;
  }
  return any;
}

// Names of vertices occur again, as a rule; those of columns do not.
bool recurs(std::string_view name, TextRows body, char separator) {
  return std::ranges::any_of(body, [&](std::string_view row) {
    return std::ranges::count(split_row(row, separator), name) > 0;
  });
}

// Quoted cells may hold line ends, and then a header that one separator splits is a better witness
// than the lines below it.
char separator_under(TextRows rows, const ReadOptions& options) {
  const char own = separator_of(rows[0]);
  const bool quotes = std::ranges::any_of(
      rows, [](std::string_view row) { return row.find('"') != std::string_view::npos; });
  const bool plain = own != ' ' && rows[0].find_first_of(" \t") == std::string_view::npos;
  return options.since(Revision::kSecond) && quotes && plain ? own : common_separator(rows);
}

std::optional<Ends> ends_by_pair(const Row& names, TextRows body, char separator) {
  if (std::ranges::any_of(names, is_number)) return std::nullopt;
  for (const Ends ends : paired_ends(names, false)) {
    if (!recurs(names[ends.tail], body, separator) && !recurs(names[ends.head], body, separator))
      return ends;
  }
  return std::nullopt;
}

// Returns the number of rows up to and with a header that tells the id columns, or 0.
std::size_t find_named_columns(TextRows rows, const ReadOptions& options, EdgeTable& table) {
  const bool revised = options.since(Revision::kSecond);
  for (std::size_t i = 0; i + 1 < rows.size() && i < most_headings(options); ++i) {
    if (starts_with_numbers(rows[i]) && !rows[i].starts_with(",0,1")) break;
    const TextRows body = rows.subspan(i + 1);
    const char separator = separator_under(rows.subspan(i), options);
    if (filled_cells(rows[i], separator).size() < 2) continue;
    Row names = header_cells(rows.subspan(i), separator);
    const std::size_t width = filled_cells(body[0], separator).size();
    // TNTP marks its header so.
    if (revised && names.size() > width && names[0] == "~") names.erase(names.begin());
    // A title can say "from here to there".
    if (separator == ' ' && names.size() != width) continue;
    const bool chosen = has_chosen_names(names, options.columns);
    // In a graph of words, "from,to" may be an edge like the one above it.
    const bool among_edges = i > 0 && filled_cells(rows[i - 1], separator).size() == names.size() &&
                             !starts_with_numbers(body[0]);
    if (among_edges && i >= kFewHeadings && !chosen) continue;
    std::optional<Ends> ends = usual_ends(names);
    if (!ends && revised && !among_edges) ends = ends_by_pair(names, body, separator);
    if (!ends && !chosen && !starts_with_index(names)) continue;
    table.ends_are_known = ends.has_value();
    table.ends = ends.value_or(starts_with_index(names) ? Ends{1, 2} : Ends{});
    table.separator = separator;
    table.header = std::move(names);
    table.has_header = true;
    table.names = !has_numeric_ends(body, table);
    return i + 1;
  }
  return 0;
}

// Returns the number of headings, and settles the separator and the kind of ids.
std::size_t find_headings(TextRows rows, const ReadOptions& options, EdgeTable& table) {
  if (const std::size_t headings = options.no_header ? 0 : find_named_columns(rows, options, table))
    return headings;
  const TextRows start = rows.first(std::min(rows.size(), most_headings(options) + 1));
  const auto before = std::ranges::find_if(start, starts_with_numbers) - start.begin();
  // Many rows of words are titles only if the numbers after them are many more.
  table.names = before == std::ssize(start) ||
                (before > std::ptrdiff_t{kFewHeadings} && std::ssize(rows) < 2 * before) ||
                2 * std::ranges::count_if(rows, starts_with_numbers) < std::ssize(rows) - before;
  table.separator = table.names ? common_separator(rows) : separator_of(rows[before]);
  if (options.no_header) return 0;
  std::size_t headings = 0;
  if (table.names) {
    const std::size_t titles = count_titles(rows, table.separator);
    if (titles >= start.size()) return 0;
    table.has_header = options.header || looks_like_header(rows.subspan(titles), table.separator);
    headings = titles + (table.has_header ? 1 : 0);
  } else {
    headings = std::max<std::size_t>(std::ranges::find_if(start, is_data) - start.begin(),
                                     options.header ? 1 : 0);
    table.has_header = headings > 0;
  }
  if (table.has_header) table.header = header_cells(rows.subspan(headings - 1), table.separator);
  return headings;
}

// A row of an edge's shape may have been one, unless it is the header or plainly something else.
void skip_headings(const TextFile& file, TextRows rows, std::size_t count, EdgeTable& table) {
  const std::size_t width = filled_cells(rows[count], table.separator).size();
  for (std::size_t i = 0; i < count; ++i) {
    const bool header = table.has_header && i + 1 == count;
    const bool doubtful = !header && !is_metadata(rows[i]) &&
                          (table.names || !table.ends_are_known) &&
                          filled_cells(rows[i], table.separator).size() == width;
    table.notes.push_back(
        {skipped_heading(file, rows[i]), doubtful ? Affects::kEverything : Affects::kNothing});
    table.rows.next_data();
  }
}

}  // namespace

EdgeTable find_edge_table(const TextFile& file, const ReadOptions& options) {
  const std::vector<std::string_view> rows = first_rows(file.lines(), kLeadingRows);
  EdgeTable table{file.lines()};
  const bool revised = options.since(Revision::kSecond);
  std::size_t headings = revised && !options.no_header ? count_metadata(rows) : 0;
  if (!rows.empty()) headings += find_headings(TextRows(rows).subspan(headings), options, table);
  const Row only =
      rows.size() == 1 && !options.no_header ? filled_cells(rows[0], table.separator) : Row();
  const bool only_header =
      usual_ends(only) || (revised && only.size() > 2 && std::ranges::none_of(only, is_number) &&
                           !paired_ends(only, true).empty());
  if (headings == rows.size() || only_header)
    file.fail(file.last_line(), "the file lists no edges");
  skip_headings(file, rows, headings, table);
  table.names |= options.names;
  // Numbers hold no blanks, so any run of them may separate.
  if (table.separator == '\t' && !table.names && table.header.size() <= 3 &&
      std::max(table.ends.tail, table.ends.head) == 1 && !options.columns.has(Role::kSource))
    table.separator = ' ';
  measure_columns(table);
  return table;
}

void measure_columns(EdgeTable& table) {
  Lines lines = table.rows;
  std::string_view row = lines.next_data().value_or("");
  if (table.separator != ' ') row = lines.completed(row, table.separator).value_or(row);
  const Row first = filled_cells(row, table.separator);
  const Row& names = table.header;
  table.columns = table.separator == ' '
                      ? first.size()
                      : std::max(names.size(), split_row(row, table.separator).size() +
                                                   (row.ends_with(table.separator) ? 1 : 0));
  table.only_ids = table.separator == ' ' &&
                   std::ranges::all_of(first, [](auto cell) { return to_whole(cell).has_value(); });
  const auto unless_an_end = [&](std::size_t c) { return table.is_end(c) ? kNoColumn : c; };
  table.type_column = unless_an_end(column_called(names, {"type"}));
  table.value_column = unless_an_end(column_starting(names, {"weight", "weights", "value"}));
  const std::size_t after = std::max(table.ends.tail, table.ends.head) + 1;
  if (table.value_column != kNoColumn || after >= first.size()) return;
  std::string value(first[after]);
  std::ranges::replace(value, ',', '.');
  if (is_number(value) && (after >= names.size() || !same_word(names[after], "id")))
    table.value_column = after;
}

EdgeTable without_first_row(EdgeTable table) {
  table.rows.next_data();
  measure_columns(table);
  return table;
}

}  // namespace wavecut
