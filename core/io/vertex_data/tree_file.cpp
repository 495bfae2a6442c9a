#include "core/io/vertex_data/tree_file.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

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
  // pandas calls the values of a series 0.
  if (header == Row{"", "0"}) header = {"vertex", "level"};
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
  const std::size_t level = column_starting(header, kLevelNames);
  const std::size_t parent = column_starting(header, kParentNames);
  std::size_t vertex = column_called(header, kIdNames);
  // As pandas and R write their index.
  if (vertex == kNoColumn && header[0].empty()) vertex = 0;
  if (level == kNoColumn)
    file.fail(sample[0], "expected a column called level, as in vertex,level,parent");
  TreeColumns columns;
  while (const auto row = next_row(file, lines, separator)) {
    const Row cells = cells_of_width(file, *row, separator, width);
    columns.levels.push_back(cells[level]);
    if (vertex != kNoColumn) columns.vertices.push_back(cells[vertex]);
    if (parent != kNoColumn) columns.parents.push_back(cells[parent]);
  }
  return columns;
}

// An array that a program indexes by id also has entries for ids that the graph lacks.
void drop_unused_ids(TreeColumns& columns, const VertexIds& ids) {
  const std::size_t rows = columns.levels.size();
  if (ids.named() || rows <= ids.size() ||
      (columns.vertices.empty() && rows != ids.number(ids.size() - 1) + 1))
    return;
  TreeColumns kept;
  for (std::size_t row = 0; row < rows; ++row) {
    const auto id = columns.vertices.empty() ? row : to_whole(columns.vertices[row]);
    if (id && !ids.find_number(*id) && stands_for_none(columns.levels[row])) continue;
    kept.levels.push_back(columns.levels[row]);
    if (!columns.vertices.empty()) kept.vertices.push_back(columns.vertices[row]);
    if (!columns.parents.empty()) kept.parents.push_back(columns.parents[row]);
  }
  columns = std::move(kept);
}

// The graph's ids, or places from 0 or 1: whichever puts the most parents one level up.
VertexIds numbering_of_parents(const TreeColumns& columns, const VertexIds& ids,
                               const std::vector<VertexId>& vertices,
                               const std::vector<Level>& levels) {
  if (!columns.vertices.empty()) {
    const auto first = count_vertices_in(columns.vertices, ids) == ids.size()
                           ? std::nullopt
                           : counts_places(columns.vertices, ids.size());
    return first ? VertexIds(*first, ids.size()) : ids;
  }
  return std::ranges::max(
      {ids, VertexIds(0, ids.size()), VertexIds(1, ids.size())}, {}, [&](const VertexIds& tried) {
        return std::ranges::count_if(vertices, [&](VertexId v) {
          const auto parent = find_cell(tried, columns.parents[v]);
          return parent && levels[*parent] != kUnreached && levels[*parent] + 1 == levels[v];
        });
      });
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
  TreeColumns columns = read_tree_columns(file);
  drop_unused_ids(columns, ids);
  const std::size_t rows = columns.levels.size();
  if (columns.vertices.empty() && rows != ids.size())
    file.fail(file.last_line(), "it has {}, but the graph has {}", counted(rows, "level"),
              counted(ids.size(), "vertex", "vertices"));
  std::vector<VertexId> vertices(rows);
  std::iota(vertices.begin(), vertices.end(), 0);
  if (!columns.vertices.empty())
    vertices =
        match_rows(file, columns.vertices, ids, {"a level", Affects::kEverything, false}, notes);
  if (rows < ids.size())
    notes.push_back({fmt::format("took the {} without a row for unreached",
                                 counted(ids.size() - rows, "vertex", "vertices"))});
  BfsTree tree{std::vector(ids.size(), kUnreached), {}};
  for (std::size_t row = 0; row < rows; ++row) {
    if (const std::string_view cell = columns.levels[row]; !stands_for_none(cell))
      tree.levels[vertices[row]] = static_cast<Level>(file.whole(cell, "a level"));
  }
  if (columns.parents.empty()) return tree;
  const VertexIds numbering = numbering_of_parents(columns, ids, vertices, tree.levels);
  tree.parents.assign(ids.size(), kNoVertex);
  bool told = false;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::string_view cell = columns.parents[row];
    const std::optional<VertexId> parent = find_cell(numbering, cell);
    tree.parents[vertices[row]] = parent.value_or(kNoVertex);
    if (!parent && !stands_for_none(cell) && !std::exchange(told, true))
      notes.push_back(
          {fmt::format("took parents that are no vertices for none, such as {} on line {}",
                       excerpt(cell), file.line_number(cell))});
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
