// Every vertex must have exactly one row, so a row that is wrongly skipped cannot pass unnoticed.
#include "core/io/tables/vertices/vertex_table.hpp"

#include "core/io/tables/edges/list_preamble.hpp"
#include "core/io/tables/id_column.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

bool names_columns(const Row& cells, const Columns& chosen) {
  const auto known = [&](std::string_view name) {
    for (std::size_t role = 0; role < kRoleNames.size(); ++role) {
      if (!name.empty() && same_word(name, chosen[static_cast<Role>(role)])) return true;
    }
    return column_called({name}, kIdNames) == 0 ||
           column_called({name}, {"x", "y", "z", "lon", "lat", "lng", "longitude", "latitude",
                                  "part", "partition", "rank"}) == 0;
  };
  return std::ranges::none_of(cells, is_number) && std::ranges::count_if(cells, known) >= 2;
}

bool is_vertex_row(const Row& cells, const VertexIds& ids) {
  const auto is_id = [&](std::string_view cell) { return find_cell(ids, cell).has_value(); };
  return !cells.empty() &&
         (looks_numeric(cells.front()) || std::ranges::count_if(cells, looks_numeric) >= 2 ||
          (cells.size() > 1 && std::ranges::any_of(cells, is_id)));
}

// The rows among `start` that come before the vertices'. The last of them may be the header.
std::size_t count_headings(const std::vector<Row>& start, const VertexIds& ids,
                           const Columns& chosen) {
  const std::size_t width = start.back().size();
  std::size_t first = 0;
  // A title may hold numbers, as a heading of the table's own width seldom does.
  const auto is_title = [&](const Row& row) {
    return !row.empty() && !looks_numeric(row.front()) && !find_cell(ids, row.front()) &&
           row.size() != width;
  };
  while (first + 1 < start.size() && (!is_vertex_row(start[first], ids) || is_title(start[first])))
    ++first;
  for (std::size_t i = 0; i + 1 < start.size(); ++i) {
    const bool vertex = i >= first && start[i].size() > 1 && find_cell(ids, start[i][0]) &&
                        start.size() <= ids.size();
    if (names_columns(start[i], chosen) && !vertex) return i + 1;
  }
  return is_vertex_row(start[first], ids) ? first : 0;
}

}  // namespace

VertexTable::VertexTable(const TextFile& text, Lines lines, const VertexIds& ids,
                         const Columns& chosen)
    : file(text), first_row(text.last_line()) {
  const std::vector<std::string_view> sample = first_rows(lines, kLeadingRows);
  // A header that one separator splits is a better witness than rows whose cells may hold anything.
  const char own = sample.empty() ? ' ' : separator_of(sample[0]);
  const char separator = own != ' ' && names_columns(split_row(sample[0], own), chosen) &&
                                 sample[0].find('\t') == std::string_view::npos
                             ? own
                             : table_separator(sample);
  const auto cells_of = [&](std::string_view row) {
    Row cells = split_row(row, separator);
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
  };
  std::vector<Row> start;
  for (Lines ahead = lines; start.size() <= kMostHeadings;) {
    const auto row = next_row(file, ahead, separator);
    if (!row) break;
    start.push_back(cells_of(*row));
  }
  columns.resize(1);
  if (start.empty() || (start.size() == 1 && names_columns(start[0], chosen))) return;

  std::size_t headings = count_headings(start, ids, chosen);
  // pandas numbers the columns that have no name.
  if (const Row& first = start[headings];
      headings == 0 && first.size() > 1 && start.size() > 1 &&
      (first[0].empty() || first[0] == "0") &&
      counts_up(TextRows(first).subspan(first[0].empty() ? 1 : 0)) &&
      count_rows(lines) == ids.size() + std::uint64_t{1})
    headings = 1;
  const std::size_t filled = start[headings].size();
  if (headings > 0) {
    header = start[headings - 1];
    // R gives no name to its column of row numbers.
    if (header.size() + 1 == filled && header.size() > 1 && file.is_quoted(header[0]))
      header.insert(header.begin(), header[0].substr(0, 0));
    if (header.size() < filled ||
        (header.size() > filled && !names_columns(header, chosen) && separator == ' '))
      header.clear();
  }
  if (headings == 0) {
    header = header_in_comment(file, separator, filled);
    if (!names_columns(header, chosen)) header.clear();
  }
  for (std::size_t i = 0; i < headings; ++i) next_row(file, lines, separator);

  columns.resize(std::max({header.size(), filled, std::size_t{1}}));
  while (const auto row = next_row(file, lines, separator)) {
    if (row_count() == 0) first_row = *row;
    const Row cells = cells_of(*row);
    if (cells.size() > width() || (separator == ' ' && cells.size() < width())) {
      file.fail(*row, "this row has {}, but the {} has {}", counted(cells.size(), "column"),
                header.empty() ? "first" : "header", width());
    }
    for (std::size_t c = 0; c < width(); ++c)
      columns[c].push_back(c < cells.size() ? cells[c] : row->substr(row->size()));
  }
}

bool VertexTable::starts_with_row_numbers() const {
  return !header.empty() &&
         (header[0].empty() ||
          (counts_up(columns[0]) && has_word(header[0], {"index", "unnamed", "number", "row"})));
}

std::size_t VertexTable::find_id_column(const VertexIds& ids, const std::vector<std::size_t>& taken,
                                        Affects affects, Notes& notes) const {
  const auto is_free = [&](std::size_t c) {
    return c != kNoColumn && std::ranges::count(taken, c) == 0;
  };
  const auto found_in = [&](std::size_t c) { return count_vertices_in(columns[c], ids); };
  const bool indexed = starts_with_row_numbers();

  // A column that is named for ids is the one if it has most of them; a fault in it then shows.
  std::vector<std::size_t> named;
  for (const std::string_view name : kIdNames) {
    if (const std::size_t c = column_called(header, {name});
        is_free(c) && (c > 0 || !indexed || name == "number"))
      named.push_back(c);
  }
  if (!named.empty()) {
    const std::size_t best = std::ranges::max(named, {}, found_in);
    if (found_in(best) > ids.size() / 2 || counts_places(columns[best], ids.size())) return best;
  }

  std::vector<std::size_t> whole;
  std::size_t partial = kNoColumn;
  for (std::size_t c = indexed ? 1 : 0; c < width(); ++c) {
    if (!is_free(c)) continue;
    const VertexId found = found_in(c);
    if (found == ids.size()) whole.push_back(c);
    // Numbers match some ids by chance, unless they count the vertices from 0 or 1.
    const bool nearly = ids.named() ? found > ids.size() / 2
                                    : (c == 0 || indexed) && counts_places(columns[c], ids.size());
    if (nearly && partial == kNoColumn) partial = c;
  }
  if (whole.size() > 1 && columns[whole[0]] != columns[whole[1]]) {
    notes.push_back(
        {fmt::format(
             "took {} of {} for the ids, though {} holds them too; --columns id=COLUMN settles it",
             column_text(header, whole[0]), file.path().filename().string(),
             column_text(header, whole[1])),
         affects});
  }
  if (!whole.empty()) return whole[0];
  if (partial != kNoColumn) return partial;
  if (indexed && is_free(0) && found_in(0) == ids.size()) return 0;
  // A name or a label is the id only if its values say so.
  if (!named.empty() && !has_word(header[named[0]], {"name", "label", "number"})) return named[0];
  return is_free(0) && counts_places(columns[0], ids.size()) ? 0 : kNoColumn;
}

}  // namespace wavecut
