// Every vertex must have exactly one row, so a row that is wrongly skipped cannot pass unnoticed.
#include "core/io/part_table.hpp"

#include "core/graph/value_column.hpp"
#include "core/io/csv_text.hpp"
#include "core/io/id_column.hpp"
#include "core/io/partition_checks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

using Notes = std::vector<std::string>;
using Column = std::vector<std::string_view>;

struct Layout {
  char separator = ' ';
  std::size_t columns = 1;
  std::size_t id_column = 0;
  std::size_t label_column = 0;
  bool numbered = true;  // labels are part numbers, not names
};

// A tab or a comma that separates lets names and labels hold blanks.
char separator_in(std::string_view row) {
  const char separator = separator_of(row);
  if (separator != ' ') return separator;
  const bool numbered = is_number(Fields(row).next());
  for (const char other : {'\t', ',', ';'}) {
    if (row.find(other) < (numbered ? row.find(' ') : row.size()) &&
        row.find("\t\t") == std::string_view::npos && split_row(row, other).size() > 1)
      return other;
  }
  return ' ';
}

Column cells_of(std::string_view row) { return split_row(row, separator_in(row)); }

bool is_data(std::string_view row, const VertexIds& ids) {
  const Column cells = cells_of(row);
  return to_real(cells.front()) ||
         (ids.named() && cells.size() > 1 && find_cell(ids, cells.front()));
}

std::optional<std::size_t> column_named(const Column& names,
                                        std::initializer_list<std::string_view> wanted) {
  const auto at = std::ranges::find_first_of(names, wanted, {}, lower_case);
  return at == names.end() ? std::nullopt : std::optional<std::size_t>(at - names.begin());
}

std::optional<std::size_t> id_column(const Column& names) {
  return column_named(names, {"id", "vertex", "node", "cell"});
}

Layout choose_layout(const TextFile& file, std::string_view header, std::string_view row) {
  Column cells = cells_of(row);
  while (cells.size() > 2 && cells.back().empty()) cells.pop_back();
  Layout layout{separator_in(row), cells.size()};
  const Column names = split_row(header, layout.separator);
  const auto id = id_column(names);
  const auto part = column_named(names, {"part", "partition", "rank", "modularity_class"});
  const auto label = part ? part : column_named(names, {"label"});
  if (id && label && names.size() > 1) {
    return {layout.separator, names.size(), *id, *label, part.has_value()};
  }
  if (layout.columns > 2) {
    file.fail(row, "there are {} columns; a header must name one id, and one part or label",
              layout.columns);
  }
  layout.label_column = layout.columns - 1;
  layout.numbered = layout.columns == 1 || part;
  return layout;
}

// Each distinct label becomes a part.
Partition number_labels(const TextFile& file, const Column& fields) {
  ValueColumn column;
  for (VertexId row = 0; row < fields.size(); ++row) {
    if (fields[row].empty() || Lines::is_spreadsheet_error(fields[row]))
      file.fail_expecting(fields[row], "a label");
    column.set(row, from_csv_cell(fields[row]));
  }
  return partition_by(column.grouped("", static_cast<VertexId>(fields.size())));
}

// One name a line, so that only the count can tell a header from a label.
std::optional<Column> column_of_names(const TextFile& file, const VertexIds& ids, Notes& notes) {
  const VertexId vertices = ids.size();
  Column names;
  for (Lines lines = file.lines(); const auto row = lines.next_data();) {
    if (is_data(*row, ids) || (separator_in(*row) != ' ' && cells_of(*row).size() > 1))
      return std::nullopt;
    names.push_back(separator_in(*row) == ' ' && !row->starts_with('"') ? *row
                                                                        : cells_of(*row).front());
  }
  if (names.size() == vertices + 1 && std::ranges::count(names, names.front()) == 1) {
    notes.push_back(fmt::format("{} was taken as a header", excerpt(names.front())));
    names.erase(names.begin());
  }
  if (names.size() < 2) return std::nullopt;
  check_count(file, file.last_line(), names.size(), vertices);
  return names;
}

void note_labels(const Partition& partition, Notes& notes) {
  if (partition.labels.empty()) return;
  notes.push_back(
      partition.labels.size() == partition.parts.size()
          ? "every vertex has a label of its own; if another column holds the parts, name it part"
          : fmt::format("the {} labels, sorted, became parts 0 to {}", partition.labels.size(),
                        partition.labels.size() - 1));
}

}  // namespace

Partition read_part_table(const TextFile& file, const VertexIds& ids, Notes& notes) {
  if (const auto names = column_of_names(file, ids, notes)) {
    Partition partition = number_labels(file, *names);
    note_labels(partition, notes);
    return partition;
  }
  Lines lines = file.lines();
  std::string_view header;
  auto row = lines.next_data();
  // A title and a header at most. A row after one that names its columns is data, however it
  // starts.
  for (int skipped = 0; skipped < 2 && row && !is_data(*row, ids) && !id_column(cells_of(header));
       ++skipped) {
    header = *row;
    row = lines.next_data();
  }
  if (!row)
    file.fail(file.last_line(), "expected a part number or a label for each vertex, one a line");

  const auto second = Lines(lines).next_data();
  const bool scotch = second && cells_of(*row).size() == 1 && cells_of(*second).size() == 2;
  if (scotch) {
    check_count(file, *row, file.whole(*row, "the number of vertices"), ids.size());
    lines.next_data();
  }
  const std::string_view first = scotch ? *second : *row;
  const Layout layout = choose_layout(file, header, first);

  Column id_fields;
  Column label_fields;
  for (row = first; row; row = lines.next_data()) {
    Column cells = split_row(*row, layout.separator);
    while (cells.size() > layout.columns && cells.back().empty()) cells.pop_back();
    if (cells.size() > layout.columns ||
        cells.size() <= std::max(layout.id_column, layout.label_column)) {
      file.fail_expecting(*row, layout.columns == 1 ? "one part number a line"
                                                    : fmt::format("{} columns", layout.columns));
    }
    id_fields.push_back(cells[layout.id_column]);
    label_fields.push_back(cells[layout.label_column]);
  }
  const std::vector<VertexId> vertices = layout.columns > 1 && id_fields.size() >= ids.size()
                                             ? match_rows(file, id_fields, ids, "a part", notes)
                                             : std::vector<VertexId>();
  check_count(file, file.last_line(), label_fields.size(), ids.size());

  Partition partition;
  if (scotch || layout.numbered) {
    for (const std::string_view field : label_fields)
      partition.parts.push_back(read_part(file, field, ids.size()));
  } else {
    partition = number_labels(file, label_fields);
  }
  note_labels(partition, notes);
  if (layout.columns == 1) return partition;
  const std::vector<PartId> by_row = partition.parts;
  for (std::size_t i = 0; i < by_row.size(); ++i) partition.parts[vertices[i]] = by_row[i];
  return partition;
}

}  // namespace wavecut
