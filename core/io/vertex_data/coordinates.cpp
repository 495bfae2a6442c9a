#include "core/io/vertex_data/coordinates.hpp"

#include "core/graph/positions.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/tables/empty_cells.hpp"
#include "core/io/tables/id_column.hpp"
#include "core/io/tables/vertices/node_table.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// The road networks of the 9th DIMACS challenge give millionths of a degree.
void correct_microdegrees(Graph& graph) {
  constexpr double kDegree = 1e6;
  const auto [south, north] = std::ranges::minmax(graph.positions, {}, &Position::y);
  const bool degrees = std::ranges::all_of(graph.positions, [](Position p) {
    return p.x == std::round(p.x) && std::abs(p.x) <= 180 * kDegree &&
           std::abs(p.y) <= 90 * kDegree;
  });
  // Metres on a national grid stay below ten million.
  const double middle = (south.y + north.y) / 2 / kDegree;
  if (!degrees || std::abs(middle) < 10) return;
  scale_to_latitude(graph.coordinates, middle);
  graph.notes.push_back(
      {"took the coordinates for millionths of a degree, and drew them in true proportions"});
}

void read_dimacs_coordinates(const TextFile& file, const ReadOptions& options, Graph& graph) {
  Lines lines = file.lines();
  next_dimacs_line(lines);
  Decimals decimals(file, options);
  std::vector<std::string_view> ids;
  std::vector<Position> rows;
  while (const auto line = next_dimacs_line(lines)) {
    Tokenizer tokens(*line);
    if (!is_dimacs_tag(tokens.next(), 'v')) file.fail_expecting(*line, "a position, 'v ID X Y'");
    ids.push_back(tokens.next());
    rows.push_back({decimals.coordinate(tokens.next()), decimals.coordinate(tokens.next()), 0});
    if (!tokens.done()) file.fail(*line, "this row has more than 2 coordinates");
  }
  if (rows.size() != graph.vertex_count()) {
    file.fail(file.last_line(), "{} for a graph of {}", counted(rows.size(), "position"),
              counted(graph.vertex_count(), "vertex", "vertices"));
  }
  decimals.finish(graph.notes, Affects::kPositions);
  const std::vector<VertexId> vertices =
      match_rows(file, ids, graph.ids, {"a position", Affects::kPositions, false}, graph.notes);
  std::vector<Position> positions(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) positions[vertices[i]] = rows[i];
  set_positions(graph, std::move(positions), false);
  correct_microdegrees(graph);
}

// Scotch's dialect opens with the dimension and the count, and gives ids.
void read_table_of_coordinates(const TextFile& file, ReadOptions options, Graph& graph) {
  Lines lines = file.lines();
  if (const auto dimensions = Lines(lines).next_data(); dimensions == "2" || dimensions == "3") {
    lines.next_data();
    if (const auto count = lines.next_data(); count && !to_whole(*count))
      file.fail_expecting(*count, "the number of vertices");
    options.columns = Columns::parse(dimensions == "2" ? "id=1,x=2,y=3" : "id=1,x=2,y=3,z=4");
  }
  read_node_table(file, lines, options, graph);
}

}  // namespace

void read_coordinates(const TextFile& file, const ReadOptions& options, Graph& graph) {
  if (has_matrix_market_banner(file)) {
    set_positions(graph, read_matrix_market_coordinates(file, graph.vertex_count()), false);
  } else if (has_dimacs_header(file)) {
    read_dimacs_coordinates(file, options, graph);
  } else {
    read_table_of_coordinates(with_empty_cells_quoted(file), options, graph);
  }
  if (!graph.positions.empty())
    graph.notes.push_back({"took coordinates from " + file.path().filename().string()});
}

}  // namespace wavecut
