// A table with a row and a column for each vertex, which a first row and a first column may name.
// A cell that is neither empty nor 0 is an arc from its row to its column.
#include <set>

#include "core/io/graphs/readers.hpp"
#include "core/io/lookalikes.hpp"
#include "core/io/tables/edge_collector.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/tables/list_preamble.hpp"
#include "core/io/tables/table_shape.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct MatrixLayout {
  bool has_header = false;
  bool has_labels = false;
  Row column_names{};
  std::uint64_t rows = 0;
  std::size_t columns = 0;

  [[nodiscard]] bool square() const { return rows == columns; }
};

bool is_entry(std::string_view cell) { return is_missing(cell) || looks_numeric(cell); }

MatrixLayout find_layout(const Grid& grid, const ReadOptions& options) {
  const std::vector<Row>& rows = grid.sample.rows;
  const Row& first = rows.front();
  const std::size_t width = grid.sample.width;
  const std::uint64_t lines = grid.sample.complete ? rows.size() : count_rows(grid.lines);
  Row labels = grid.sample.column(0);
  labels.erase(labels.begin());
  // Numbers as names show by an empty corner, by a header that lacks the corner, or by the count.
  const bool cornered =
      first[0].empty() && first.size() == width && !labels.empty() &&
      std::ranges::none_of(labels, &std::string_view::empty) &&
      std::ranges::none_of(TextRows(first).subspan(1), &std::string_view::empty) &&
      std::set(first.begin(), first.end()).size() == width;
  const bool short_header =
      first.size() + 1 == width && lines == width && first[0] == rows[1][0] &&
      std::ranges::equal(TextRows(first).first(std::min(first.size(), labels.size())),
                         TextRows(labels).first(std::min(first.size(), labels.size())));
  const bool corner_word = !is_entry(first[0]) && (lines == width) && !labels.empty() &&
                           first.size() > 1 && std::ranges::count(labels, first[1]) == 1;
  MatrixLayout layout;
  layout.has_header =
      options.header ||
      (!options.no_header && (cornered || short_header || corner_word ||
                              !std::ranges::all_of(TextRows(first).subspan(1), is_entry) ||
                              (lines == width + 1 && counts_up(first))));
  layout.rows = lines - (layout.has_header ? 1 : 0);
  layout.has_labels = !std::ranges::all_of(labels, is_entry) ||
                      (layout.has_header ? cornered || short_header || corner_word ||
                                               (width == layout.rows + 1 && counts_up(labels))
                                         : width == layout.rows + 1 && width > 3 &&
                                               counts_up(grid.sample.column(0)));
  layout.columns = width - (layout.has_labels ? 1 : 0);
  // Empty cells at the ends of all rows leave no trace.
  if (!layout.has_header && layout.columns < layout.rows && grid.separator != ' ' &&
      std::ranges::count(grid.sample.lines.front(), grid.separator) + std::size_t{1} ==
          layout.rows + (layout.has_labels ? 1 : 0))
    layout.columns = layout.rows;
  if (layout.has_header)
    layout.column_names.assign(
        first.end() - static_cast<std::ptrdiff_t>(std::min(first.size(), layout.columns)),
        first.end());
  return layout;
}

Row row_labels(const TextFile& file, const Grid& grid, const MatrixLayout& layout) {
  Row labels;
  Lines lines = grid.lines;
  if (layout.has_header) next_row(file, lines, grid.separator);
  while (const auto row = next_row(file, lines, grid.separator))
    labels.push_back(Fields(*row, grid.separator).next());
  return labels;
}

std::vector<VertexId> declare_all(const TextFile& file, const Row& names, EdgeCollector& edges) {
  std::vector<VertexId> vertices;
  for (const std::string_view name : names) {
    const VertexId known = edges.vertex_count();
    vertices.push_back(edges.vertex(name));
    if (vertices.back() < known)
      file.fail(name, "{} names two rows or columns of the matrix", excerpt(name));
  }
  return vertices;
}

std::vector<VertexId> number_all(std::uint64_t count, EdgeCollector& edges) {
  std::vector<VertexId> vertices;
  while (vertices.size() < count)
    vertices.push_back(edges.numbered_vertex(edges.vertex_count() + 1));
  return vertices;
}

// Whether the first row's names stand in a column too, among numbers. It is then a matrix even if
// some cell, row or name is amiss, which the reader will point out.
bool repeats_its_header(const TableSample& sample) {
  if (!sample.complete || sample.rows.size() + 2 < sample.width ||
      sample.width + 2 < sample.rows.size())
    return false;
  const std::set<std::string_view> names(sample.rows[0].begin(), sample.rows[0].end());
  std::set<std::string_view> repeated;
  std::size_t words = 0;
  std::size_t cells = 0;
  for (const Row& row : std::span(sample.rows).subspan(1)) {
    cells += row.size();
    for (const std::string_view cell : row) {
      if (is_entry(cell)) continue;
      ++words;
      if (names.contains(cell)) repeated.insert(cell);
    }
  }
  return repeated.size() >= 3 && 2 * repeated.size() > sample.width && 2 * words < cells &&
         sample.width > 3;
}

// Rows and columns are the same vertices, or else the two sides of a bipartite graph.
void refuse_mixed_names(const TextFile& file, const Row& labels, const Row& columns) {
  const auto folded = [](const Row& names) {
    std::set<std::string> all;
    for (const std::string_view name : names) all.insert(folded_name(std::string(name)));
    return all;
  };
  const std::set<std::string> of_columns = folded(columns);
  if (std::ranges::none_of(folded(labels),
                           [&](const std::string& name) { return of_columns.contains(name); }))
    return;
  for (const auto& [these, those, lacking] :
       {std::tuple{&labels, &columns, "column"}, {&columns, &labels, "row"}}) {
    for (const std::string_view name : *these) {
      if (std::ranges::count(*those, name) == 0)
        file.fail(
            name,
            "the matrix has no {} named {}, though its other rows and columns share their names",
            lacking, excerpt(name));
    }
  }
}

}  // namespace

Likelihood is_adjacency_matrix(const Grid& grid, const ReadOptions& options) {
  const TableSample& sample = grid.sample;
  if (sample.width < 3 || sample.rows.size() < 3) return Likelihood::kNo;
  if (repeats_its_header(sample)) return Likelihood::kCertain;
  // This spares a long list of edges the counting of its rows.
  const bool all_binary =
      std::ranges::all_of(sample.rows.begin() + 1, sample.rows.end(), [](const Row& row) {
        return std::all_of(row.begin() + (row.empty() ? 0 : 1), row.end(),
                           [](std::string_view cell) {
                             return cell.empty() || to_real(cell) == 0 || to_real(cell) == 1;
                           });
      });
  if (!sample.complete && sample.width < sample.rows.size() && !all_binary) return Likelihood::kNo;
  const MatrixLayout layout = find_layout(grid, options);
  const std::span<const Row> body = std::span(sample.rows).subspan(layout.has_header ? 1 : 0);
  const std::size_t skip = layout.has_labels ? 1 : 0;
  const auto entry = [&](std::size_t i, std::size_t j) {
    return j + skip < body[i].size() && !body[i][j + skip].empty() &&
                   to_real(body[i][j + skip]) != 0
               ? body[i][j + skip]
               : "";
  };
  bool zero_diagonal = true;
  bool symmetric = true;
  bool binary = all_binary;
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (!std::all_of(body[i].begin() + static_cast<std::ptrdiff_t>(std::min(skip, body[i].size())),
                     body[i].end(), is_entry))
      return Likelihood::kNo;
    if (grid.separator == ' ' && body[i].size() != layout.columns + skip) return Likelihood::kNo;
    binary &= entry(i, 0).empty() || to_real(entry(i, 0)) == 1;
    zero_diagonal &= entry(i, i).empty();
    for (std::size_t j = 0; j < i && layout.square(); ++j) symmetric &= entry(i, j) == entry(j, i);
  }
  if (!layout.square()) {
    const bool named_rows = layout.has_labels && layout.has_header && layout.columns > 2 &&
                            sample.is_unique(0) &&
                            (sample.rows[0][0].empty() || sample.rows[0].size() < sample.width) &&
                            !is_number(body[0][0]);
    return (binary && layout.columns > 2) || named_rows ? Likelihood::kPossible : Likelihood::kNo;
  }
  const bool same_names =
      layout.has_labels && layout.has_header && std::ranges::all_of(body, [&](const Row& row) {
        return std::ranges::count(layout.column_names, row[0]) == 1;
      });
  // pandas numbers the rows and the columns of an edge list alike.
  if (same_names && !is_number(body[0][0])) return Likelihood::kCertain;
  if (layout.columns < 3) return Likelihood::kNo;
  if (zero_diagonal || binary || (symmetric && layout.columns > 3)) return Likelihood::kCertain;
  return same_names || (layout.columns > 4 && !layout.has_header) ? Likelihood::kPossible
                                                                  : Likelihood::kNo;
}

Graph read_adjacency_matrix(const TextFile& saved, const ReadOptions& options, Progress& progress) {
  const TextFile file = with_empty_cells_quoted(saved);
  const Grid grid(file);
  if (grid.sample.rows.size() < 2 || grid.sample.rows[0].empty() || grid.sample.rows[1].empty())
    file.fail(file.last_line(), "a matrix needs at least two rows");
  const MatrixLayout layout = find_layout(grid, options);
  EdgeCollector edges(file, options);
  for (const std::string_view title : grid.titles)
    edges.notes.push_back({skipped_heading(file, title)});
  if (layout.has_header && layout.column_names.size() != layout.columns)
    file.fail(grid.sample.lines[0], "the header names {}, but the rows have {}",
              counted(layout.column_names.size(), "column"), layout.columns);

  const Row labels = layout.has_labels ? row_labels(file, grid, layout) : Row();
  const bool same_names = std::ranges::is_permutation(labels, layout.column_names);
  if (!same_names && !counts_up(labels)) refuse_mixed_names(file, labels, layout.column_names);
  // R writes the rows as 1, 2, 3 and the columns as V1, V2, V3.
  const bool one_mode = layout.square() && (same_names || labels.empty() || !layout.has_header ||
                                            counts_up(labels) || counts_up(layout.column_names));
  const Row& names =
      labels.empty() || (one_mode && !same_names && layout.has_header && counts_up(labels))
          ? (one_mode ? layout.column_names : labels)
          : labels;
  const std::vector<VertexId> tails =
      names.empty() ? number_all(layout.rows, edges) : declare_all(file, names, edges);
  std::vector<VertexId> heads = tails;
  if (one_mode && same_names && !labels.empty()) {
    std::ranges::transform(layout.column_names, heads.begin(),
                           [&](std::string_view name) { return edges.vertex(name); });
  } else if (!one_mode) {
    heads = layout.has_header ? declare_all(file, layout.column_names, edges)
                              : number_all(layout.columns, edges);
    edges.notes.push_back(
        {fmt::format("took the {} and the {} for different vertices, of a bipartite graph",
                     counted(layout.rows, "row"), counted(layout.columns, "column")),
         Affects::kEverything});
  }

  Lines lines = grid.lines;
  if (layout.has_header) next_row(file, lines, grid.separator);
  for (const VertexId tail : tails) {
    const std::string_view row = next_row(file, lines, grid.separator).value_or(file.last_line());
    progress.advance(file.fraction_before(row));
    const Row cells = filled_cells(row, grid.separator);
    const TextRows entries =
        TextRows(cells).subspan(std::min<std::size_t>(layout.has_labels ? 1 : 0, cells.size()));
    if (entries.size() > heads.size() || (grid.separator == ' ' && entries.size() < heads.size()))
      file.fail(row, "this row has {}, but the matrix has {}",
                counted(entries.size(), "entry", "entries"), counted(heads.size(), "column"));
    for (std::size_t j = 0; j < entries.size(); ++j) {
      const double value =
          is_missing(entries[j]) ? 0 : edges.decimals.read(entries[j], "an entry of the matrix");
      if (value != 0) edges.link({tail, heads[j]}, value);
    }
  }
  return std::move(edges).finish(GraphFormat::kAdjacencyMatrix, progress,
                                 one_mode ? EdgeKind::kDirected : EdgeKind::kUndirected);
}

}  // namespace wavecut
