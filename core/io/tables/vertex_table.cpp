// Every vertex must have exactly one row, so a row that is wrongly skipped cannot pass unnoticed.
#include "core/io/tables/vertex_table.hpp"

#include "core/io/decimals.hpp"
#include "core/io/tables/id_column.hpp"
#include "core/io/tables/list_preamble.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

const Words kIdNames{"id",     "vertex", "node", "cell",  "nodeid", "vertexid",
                     "cellid", "osmid",  "name", "label", "number"};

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
  const std::vector<std::string_view> sample = first_rows(lines, 256);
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

std::size_t VertexTable::find_id_column(const VertexIds& ids,
                                        const std::vector<std::size_t>& taken) const {
  const auto is_free = [&](std::size_t c) {
    return c != kNoColumn && std::ranges::count(taken, c) == 0;
  };
  std::vector<std::size_t> candidates;
  for (const std::string_view name : kIdNames) {
    if (const std::size_t c = column_called(header, {name}); is_free(c)) candidates.push_back(c);
  }
  // A name or a label is the id only if its values say so.
  const std::size_t by_name = !candidates.empty() && column_called({header[candidates[0]]},
                                                                   {"name", "label", "number"}) != 0
                                  ? candidates[0]
                                  : kNoColumn;
  for (const bool named : {true, false}) {
    if (!named) {
      // One that counts the vertices otherwise than the graph does is still their id.
      if (by_name != kNoColumn && counts_places(columns[by_name], ids.size())) return by_name;
      candidates.clear();
      for (std::size_t c = 0; c < width(); ++c) {
        if (is_free(c)) candidates.push_back(c);
      }
    }
    std::size_t best = kNoColumn;
    VertexId most = ids.size() / 2;
    for (const std::size_t c : candidates) {
      const VertexId found = count_vertices_in(columns[c], ids);
      if (found == ids.size()) return c;
      // Numbers match ids by chance, and a name says that they are meant to.
      if (found <= most || (!named && !ids.named())) continue;
      most = found;
      best = c;
    }
    if (best != kNoColumn) return best;
  }
  if (by_name != kNoColumn) return by_name;
  return is_free(0) && counts_places(columns[0], ids.size()) ? 0 : kNoColumn;
}

}  // namespace wavecut
