#include "core/io/tables/table_shape.hpp"

#include "core/io/graphs/readers.hpp"
#include "core/io/tables/edges/end_names.hpp"
#include "core/io/tables/edges/list_preamble.hpp"

namespace wavecut {
namespace {

// A title is mostly words and not of the table's width, or it is a matrix's order on its own line.
Lines below_titles(const TextFile& file, char separator, std::vector<std::string_view>& titles) {
  const std::vector<std::string_view> rows = first_rows(file.lines(), kMostHeadings);
  Lines lines = file.lines();
  for (std::size_t i = 0; i + 2 < rows.size(); ++i) {
    const Row cells = filled_cells(rows[i], separator);
    const std::size_t width = filled_cells(rows.back(), separator).size();
    const bool words = std::ranges::count_if(cells, is_number) * 2 < std::ssize(cells);
    const bool as_wide = cells.size() + 1 >= width && cells.size() <= width && cells.size() > 1;
    const bool order =
        cells.size() == 1 && width > 2 && to_whole(cells[0]) == width;  // of a matrix
    if (!order && (!words || as_wide || (separator != ' ' && cells.size() > 2))) break;
    titles.push_back(rows[i]);
    lines.next_data();
  }
  return lines;
}

bool has_named_ends(const Grid& grid) {
  return std::ranges::any_of(grid.titles,
                             [&](std::string_view row) {
                               return usual_ends(split_row(row, grid.separator)).has_value();
                             }) ||
         usual_ends(grid.sample.rows.front()) ||
         !paired_ends(grid.sample.rows.front(), false).empty();
}

// "nets vertices [fmt]", a row of vertices for each net, and perhaps a weight for each vertex.
Likelihood is_hmetis(const TextFile& file, const Grid& grid) {
  const std::vector<Row>& rows = grid.sample.rows;
  const Row& counts = rows.front();
  if (grid.separator != ' ' || !grid.titles.empty() || rows.size() < 2 || counts.size() < 2 ||
      counts.size() > 3)
    return Likelihood::kNo;
  const std::uint64_t nets = to_whole(counts[0]).value_or(0);
  const std::uint64_t vertices = to_whole(counts[1]).value_or(0);
  const std::uint64_t code = counts.size() == 3 ? to_whole(counts[2]).value_or(2) : 0;
  const std::uint64_t declared = 1 + nets + (code >= 10 ? vertices : 0);
  if (code % 10 > 1 || code > 11 || nets == 0 || declared < rows.size()) return Likelihood::kNo;
  bool like_first = true;
  std::uint64_t highest = 0;
  for (std::size_t i = 1; i <= nets && i < rows.size(); ++i) {
    like_first &= rows[i].size() == counts.size();
    for (std::size_t c = code % 10; c < rows[i].size(); ++c) {
      const std::uint64_t pin = to_whole(rows[i][c]).value_or(0);
      if (pin == 0 || pin > vertices) return Likelihood::kNo;
      highest = std::max(highest, pin);
    }
  }
  // Equal counts are also the vertices and edges of a ring.
  if ((like_first && nets == vertices) || count_rows(file.lines()) != declared)
    return Likelihood::kNo;
  // A METIS graph with a fault in it has such rows too.
  if (grid.sample.complete && highest <= nets && highest < vertices) return Likelihood::kNo;
  constexpr std::uint64_t kTooManyForChance = 9;
  if (!like_first || code >= 10 || nets >= kTooManyForChance) return Likelihood::kCertain;
  return highest == vertices ? Likelihood::kPossible : Likelihood::kNo;
}

struct OtherShape {
  GraphFormat format;
  GraphReader* read;
  const char* name;
  const char* sign;
};

}  // namespace

Grid::Grid(const TextFile& file)
    : separator(table_separator(first_rows(file.lines(), kLeadingRows))),
      lines(below_titles(file, separator, titles)),
      sample(lines, separator) {}

std::optional<Graph> read_other_shape(const TextFile& file, const ReadOptions& options,
                                      Progress& progress, Notes& doubts) {
  const Grid grid(file);
  if (grid.sample.rows.empty()) return std::nullopt;
  const std::string_view first = grid.sample.lines.front();
  const Likelihood hypergraph =
      options.header || options.no_header ? Likelihood::kNo : is_hmetis(file, grid);
  if (hypergraph == Likelihood::kCertain) {
    file.refuse({formats::kEdgeList}, first,
                "this looks like a hypergraph in hMETIS's format; --format hmetis reads it as one, "
                "and --format edges as an edge list");
  }
  const auto decide = [&](Likelihood likelihood, const OtherShape& shape) -> std::optional<Graph> {
    if (likelihood == Likelihood::kNo) return std::nullopt;
    if (likelihood == Likelihood::kPossible) {
      Columns ends = options.columns;
      ends[Role::kSource] = "1";
      ends[Role::kTarget] = "2";
      file.refuse(
          {shape.format, {"Join columns 1 and 2", ends}}, first,
          "{}, so this may be {}; --format {} reads it so, and --columns 1,2 as an edge list",
          shape.sign, shape.name, shape.format);
    }
    Graph graph = shape.read(file, options, progress);
    put_first({{fmt::format("read it as {}, by its shape; --format overrules that", shape.name),
                Affects::kEverything}},
              graph);
    return graph;
  };
  if (has_named_ends(grid)) return std::nullopt;
  if (auto graph = decide(is_adjacency_matrix(file, options),
                          {formats::kAdjacencyMatrix, read_adjacency_matrix, "an adjacency matrix",
                           "its cells are a block of numbers"}))
    return graph;
  if (auto graph = decide(is_edge_index(grid, options),
                          {formats::kEdgeIndex, read_edge_index, "two rows of ends",
                           "it has more columns than rows"}))
    return graph;
  if (auto graph =
          decide(is_adjacency_list(file, options),
                 {formats::kAdjacencyList, read_adjacency_list, "an adjacency list",
                  "its rows are ragged or hold further ids, and each starts with another vertex"}))
    return graph;
  if (hypergraph == Likelihood::kPossible) {
    doubts.push_back(
        {fmt::format("took the first row, {}, for an edge, though it may count the nets and "
                     "vertices of an hMETIS hypergraph; --header skips it",
                     excerpt(first)),
         Affects::kEverything});
  }
  return std::nullopt;
}

}  // namespace wavecut
