// A table with a row and a column for each vertex, which a first row and a first column may name.
// A cell that is neither empty nor 0 is an arc from its row to its column.
#include <set>

#include "core/io/graphs/readers.hpp"
#include "core/io/tables/edges/edge_collector.hpp"
#include "core/io/tables/edges/matrix_layout.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/text/lookalikes.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

Row row_labels(const TextFile& file, const Grid& grid, const MatrixLayout& layout) {
  Row labels;
  Lines lines = grid.lines;
  if (layout.has_header) next_row(file, lines, grid.separator);
  while (const auto row = next_row(file, lines, grid.separator))
    labels.push_back(Tokenizer(*row, grid.separator).next());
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

Graph read_adjacency_matrix(const TextFile& saved, const ReadOptions& options, Progress& progress) {
  const TextFile file = with_empty_rows_kept(with_empty_cells_quoted(saved));
  const Grid grid(file);
  if (grid.sample.rows.size() < 2 || grid.sample.rows[0].empty() || grid.sample.rows[1].empty())
    file.fail(file.last_line(), "a matrix needs at least two rows");
  const MatrixLayout layout = find_matrix_layout(grid, options);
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
  const bool by_header =
      one_mode && layout.has_header && !same_names && (labels.empty() || counts_up(labels));
  const Row& names = by_header ? layout.column_names : labels;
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
      if (is_no_edge(entries[j])) continue;
      const double value = same_word(entries[j], "true")
                               ? 1
                               : edges.decimals.read(entries[j], "an entry of the matrix");
      if (value != 0) edges.link({tail, heads[j]}, value);
    }
  }
  return std::move(edges).finish(formats::kAdjacencyMatrix, progress,
                                 one_mode ? EdgeKind::kDirected : EdgeKind::kUndirected);
}

}  // namespace wavecut
