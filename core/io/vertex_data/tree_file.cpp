#include "core/io/vertex_data/tree_file.hpp"

#include <fmt/format.h>

#include "core/io/files/save_file.hpp"
#include "core/io/tables/cells.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/tables/id_column.hpp"
#include "core/io/text/csv_text.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

const Words kLevelNames{"level", "depth", "distance", "dist", "hops"};
const Words kParentNames{"parent", "predecessor", "pred"};

// What programs write for an unreached vertex's level or parent.
bool stands_for_none(std::string_view cell) {
  if (const auto number = to_real(cell))
    return *number < 0 || *number == INT32_MAX || *number >= UINT32_MAX;
  return cell.empty() || lists_word("inf infinity nan na none null -", lower_case(cell));
}

struct TreeColumns {
  Row vertices;
  Row levels;
  Row parents;
};

TreeColumns read_tree_columns(const TextFile& file) {
  Lines lines = file.lines();
  const std::vector<std::string_view> sample = first_rows(lines, kLeadingRows);
  if (sample.empty())
    file.fail(file.last_line(), "expected vertex,level,parent or one level a line");
  const char separator = table_separator(sample);
  Row header = split_row(sample[0], separator);
  const bool headed =
      std::ranges::none_of(header, is_number) &&
      (header.size() > 1 ? !stands_for_none(header.back()) : !stands_for_none(header[0]));
  std::size_t width = header.size();
  for (const std::string_view row : sample)
    width = std::max(width, headed ? 0 : filled_cells(row, separator).size());
  if (headed) {
    next_row(file, lines, separator);
  } else {
    header = header_in_comment(file, separator, width);
    if (column_called(header, kLevelNames) == kNoColumn)
      header = width == 1 ? Row{"level"} : Row{"vertex", "level", "parent"};
    if (width > header.size())
      file.fail(sample[0], "with {} columns, it needs a header such as vertex,level,parent", width);
    header.resize(width);
  }
  const std::size_t level = column_called(header, kLevelNames);
  const std::size_t parent = column_called(header, kParentNames);
  std::size_t vertex = column_called(header, kIdNames);
  // As pandas and R write their index.
  if (vertex == kNoColumn && header[0].empty()) vertex = 0;
  if (level == kNoColumn)
    file.fail(sample[0], "expected a column called level, as in vertex,level,parent");
  TreeColumns columns;
  while (const auto row = next_row(file, lines, separator)) {
    const Row cells = split_row(*row, separator);
    if (filled_cells(*row, separator).size() > width)
      file.fail(*row, "this row has {}, but the first has {}", counted(cells.size(), "column"),
                width);
    const auto cell = [&](std::size_t c) {
      return c < cells.size() ? cells[c] : row->substr(row->size());
    };
    columns.levels.push_back(cell(level));
    if (vertex != kNoColumn) columns.vertices.push_back(cell(vertex));
    if (parent != kNoColumn) columns.parents.push_back(cell(parent));
  }
  return columns;
}

// What the file counts the vertices from, if it does not use their ids.
std::optional<std::uint64_t> first_place(const TreeColumns& columns, const VertexIds& ids) {
  if (!columns.vertices.empty())
    return count_vertices_in(columns.vertices, ids) == ids.size()
               ? std::nullopt
               : counts_places(columns.vertices, ids.size());
  // Without ids, the source tells by being its own parent.
  for (std::size_t row = 0; row < columns.parents.size(); ++row) {
    const auto parent = to_whole(columns.parents[row]);
    if (to_whole(columns.levels[row]) == 0 && parent &&
        find_cell(ids, columns.parents[row]) != row && *parent - row <= 1)
      return *parent - row;
  }
  return std::nullopt;
}

}  // namespace

void write_tree(const std::filesystem::path& path, const VertexIds& ids, const BfsTree& tree) {
  std::string text = "vertex,level,parent\n";
  for (VertexId v = 0; v < ids.size(); ++v) {
    text += tree.levels[v] == kUnreached
                ? fmt::format("{},,\n", to_csv_cell(ids[v]))
                : fmt::format("{},{},{}\n", to_csv_cell(ids[v]), tree.levels[v],
                              to_csv_cell(ids[tree.parents[v]]));
  }
  save_file(path, text);
}

BfsTree read_tree(const std::filesystem::path& path, const VertexIds& ids, Notes& notes) {
  const TextFile file = with_empty_cells_quoted(TextFile(path));
  const TreeColumns columns = read_tree_columns(file);
  const std::size_t rows = columns.levels.size();
  if (columns.vertices.empty() && rows != ids.size())
    file.fail(file.last_line(), "it has {}, but the graph has {}", counted(rows, "level"),
              counted(ids.size(), "vertex", "vertices"));
  const std::vector<VertexId> vertices =
      columns.vertices.empty() ? std::vector<VertexId>()
                               : match_rows(file, columns.vertices, ids,
                                            {"a level", Affects::kEverything, false}, notes);
  if (rows < ids.size())
    notes.push_back({fmt::format("took the {} without a row for unreached",
                                 counted(ids.size() - rows, "vertex", "vertices"))});
  const std::optional<std::uint64_t> first = first_place(columns, ids);
  BfsTree tree{std::vector(ids.size(), kUnreached),
               std::vector(columns.parents.empty() ? 0 : ids.size(), kNoVertex)};
  for (std::size_t row = 0; row < rows; ++row) {
    const VertexId v = vertices.empty() ? static_cast<VertexId>(row) : vertices[row];
    if (const std::string_view cell = columns.levels[row]; !stands_for_none(cell))
      tree.levels[v] = static_cast<Level>(file.whole(cell, "a level"));
    if (columns.parents.empty()) continue;
    const std::string_view cell = columns.parents[row];
    std::optional<VertexId> parent = first ? std::nullopt : find_cell(ids, cell);
    if (const auto number = to_whole(cell); first && number && *number - *first < ids.size())
      parent = *number - *first;
    if (!parent && !stands_for_none(cell))
      file.fail(cell, "the parent {} is not a vertex of the graph; {}", excerpt(cell),
                ids.describe());
    tree.parents[v] = parent.value_or(kNoVertex);
  }
  return tree;
}

bool holds_tree(const TextFile& file) {
  const std::vector<std::string_view> rows = first_rows(file.lines(), 1);
  if (rows.empty()) return false;
  const Row header = split_row(rows[0], separator_of(rows[0]));
  return column_called(header, {"vertex"}) == 0 && column_called(header, {"level"}) == 1;
}

}  // namespace wavecut
