// An edge a column, as PyTorch Geometric keeps them: a row of sources, a row of targets, and
// perhaps a row of values. Each row may start with its name, and a first row may number the
// columns.
#include <set>

#include "core/io/graphs/readers.hpp"
#include "core/io/tables/edges/edge_collector.hpp"
#include "core/io/tables/edges/end_names.hpp"
#include "core/io/tables/table_shape.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct EndRows {
  std::vector<Row> rows;
  bool named = false;
};

EndRows end_rows(const Grid& grid, const ReadOptions& options) {
  EndRows found{grid.sample.rows};
  std::vector<Row>& rows = found.rows;
  if (rows.size() < 2 || std::ranges::any_of(rows, &Row::empty)) return found;
  const bool indexed = rows[0][0].empty();
  const TextRows numbers = TextRows(rows[0]).subspan(indexed ? 1 : 0);
  // Three rows of which the first counts up could also be a path with values.
  const bool whole_last =
      std::ranges::all_of(rows.back(), [](auto cell) { return to_whole(cell).has_value(); });
  const bool header =
      options.header || (!options.no_header && rows.size() > 2 && counts_up(numbers) &&
                         (indexed || rows.size() > 3 || whole_last));
  if (header) rows.erase(rows.begin());
  if (rows.size() < 2) return found;
  const Row names{rows[0][0], rows[1][0]};
  const std::optional<Ends> ends = usual_ends(names);
  found.named =
      ends || (!paired_ends(names, true).empty() && rows[0].size() > 1 && is_number(rows[0][1]));
  if (ends && ends->tail == 1) std::swap(rows[0], rows[1]);
  if (found.named || (header && indexed)) {
    for (Row& row : rows) row.erase(row.begin());
  }
  return found;
}

}  // namespace

Likelihood is_edge_index(const Grid& grid, const ReadOptions& options) {
  if (!grid.sample.complete || grid.sample.rows.size() > 4 || grid.sample.width < 3)
    return Likelihood::kNo;
  const auto [rows, named] = end_rows(grid, options);
  const std::size_t width = rows[0].size();
  if (rows.size() > 3 ||
      std::ranges::any_of(rows, [&](const Row& row) { return row.size() != width; }))
    return Likelihood::kNo;
  if (named) return Likelihood::kCertain;
  const auto whole = [](const Row& row) {
    return std::ranges::all_of(row, [](auto cell) { return to_whole(cell).has_value(); });
  };
  if (rows.size() == 1)
    return width > 4 && whole(rows[0]) ? Likelihood::kPossible : Likelihood::kNo;
  if (width < 2 * rows.size()) return Likelihood::kNo;
  // Past the first two columns, an edge list's rows share values only within a column.
  const std::set<std::string_view> tails(rows[0].begin(), rows[0].end());
  std::size_t shared = 0;
  for (std::size_t c = 2; c < width; ++c)
    shared += rows[1][c] != rows[0][c] && tails.contains(rows[1][c]) ? 1 : 0;
  const bool numbers = whole(rows[0]) && whole(rows[1]);
  if (numbers && shared > 0 && rows.size() == 2 && width > 4 && grid.sample.rows.size() == 2)
    return Likelihood::kCertain;
  return (numbers && width > 4) || shared > 0 ? Likelihood::kPossible : Likelihood::kNo;
}

Graph read_edge_index(const TextFile& file, const ReadOptions& options, Progress& progress) {
  const Grid grid(file);
  const std::vector<Row> rows = end_rows(grid, options).rows;
  if (rows.size() < 2 || rows.size() > 3) {
    file.fail(
        rows.size() < 2 ? file.last_line() : grid.sample.lines[3],
        "expected a row of sources, a row of targets and perhaps a row of values, and no more");
  }
  EdgeCollector edges(file, options);
  for (const std::string_view title : grid.titles)
    edges.notes.push_back({skipped_heading(file, title)});
  if (rows.size() < grid.sample.rows.size()) {
    edges.notes.push_back({skipped_heading(file, grid.sample.lines[0]) + "; --no-header keeps it",
                           options.header ? Affects::kNothing : Affects::kEverything});
  }
  for (std::size_t r = 1; r < rows.size(); ++r) {
    if (rows[r].size() != rows[0].size()) {
      file.fail(grid.sample.lines[r + grid.sample.rows.size() - rows.size()],
                "this row has {}, but the first has {}", counted(rows[r].size(), "cell"),
                grouped(rows[0].size()));
    }
  }
  for (std::size_t c = 0; c < rows[0].size(); ++c) {
    progress.check();
    edges.link({edges.vertex(rows[0][c]), edges.vertex(rows[1][c])},
               rows.size() == 3 ? std::optional(edges.decimals.read(rows[2][c], "the edge's value"))
                                : std::nullopt);
  }
  return std::move(edges).finish(formats::kEdgeIndex, progress);
}

}  // namespace wavecut
