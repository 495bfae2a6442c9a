#include "core/io/coordinates.hpp"

#include "core/io/graphs/readers.hpp"
#include "core/io/id_column.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct Row {
  std::string_view id;
  Vec3 point;
};

struct Table {
  std::vector<Row> rows;
  bool has_ids = false;
  std::vector<std::string> notes;
};

void add_row(const TextFile& file, std::string_view line, Fields fields, std::size_t dimensions,
             Table& table) {
  Row row{table.has_ids ? fields.next() : "", {}};
  row.point.x = file.coordinate(fields.next());
  row.point.y = file.coordinate(fields.next());
  if (dimensions == 3) row.point.z = file.coordinate(fields.next());
  if (!fields.done()) file.fail(line, "this row has more than {} coordinates", dimensions);
  table.rows.push_back(row);
}

Table read_dimacs_table(const TextFile& file) {
  Table table{{}, true, {}};
  Lines lines = file.lines();
  next_dimacs_line(lines);
  while (const auto line = next_dimacs_line(lines)) {
    Fields fields(*line);
    if (!is_dimacs_tag(fields.next(), 'v')) file.fail_expecting(*line, "a position, 'v ID X Y'");
    add_row(file, *line, fields, 2, table);
  }
  return table;
}

// Scotch's dialect opens with the dimension and the count, and gives ids; the other is bare.
Table read_xyz_table(const TextFile& file) {
  Table table;
  Lines lines = file.lines();
  const auto next = [&] { return lines.next_data().value_or(std::string_view{}); };
  std::string_view line = next();
  std::size_t dimensions = 0;
  if (line == "2" || line == "3") {
    dimensions = line == "2" ? 2 : 3;
    table.has_ids = true;
    if (line = next(); !line.empty() && !to_whole(line))
      file.fail_expecting(line, "the number of vertices");
    line = next();
  }
  for (; !line.empty() && table.rows.empty() && !table.has_ids; line = next()) {
    if (std::ranges::any_of(split_row(line, separator_of(line)), is_number)) break;
    // Ids in a bare table would pass for x.
    if (const std::string first = lower_case(Fields(line, separator_of(line)).next());
        first == "id")
      table.has_ids = true;
    table.notes.push_back("skipped the coordinates' header " + excerpt(line));
  }
  const char separator = separator_of(line);
  if (dimensions == 0)
    dimensions =
        std::min<std::size_t>(split_row(line, separator).size() - (table.has_ids ? 1 : 0), 3);
  for (; !line.empty(); line = next())
    add_row(file, line, Fields(line, separator), std::max<std::size_t>(dimensions, 2), table);
  return table;
}

std::vector<Vec3> place(const TextFile& file, const Graph& graph, Table& table) {
  const VertexId n = graph.vertex_count();
  if (table.rows.size() != n) {
    file.fail(file.last_line(), "{} for a graph of {}", counted(table.rows.size(), "position"),
              counted(n, "vertex", "vertices"));
  }
  std::vector<std::string_view> cells(n);
  std::ranges::transform(table.rows, cells.begin(), &Row::id);
  const std::vector<VertexId> vertices =
      table.has_ids ? match_rows(file, cells, graph.ids, "a position", table.notes)
                    : std::vector<VertexId>();
  std::vector<Vec3> points(n);
  for (VertexId i = 0; i < n; ++i) points[table.has_ids ? vertices[i] : i] = table.rows[i].point;
  return points;
}

}  // namespace

void read_coordinates(const TextFile& file, Graph& graph) {
  if (has_matrix_market_banner(file)) {
    graph.coordinates = read_matrix_market_coordinates(file, graph.vertex_count());
  } else {
    Table table = has_dimacs_header(file) ? read_dimacs_table(file) : read_xyz_table(file);
    graph.coordinates = place(file, graph, table);
    graph.notes.insert(graph.notes.end(), table.notes.begin(), table.notes.end());
  }
  graph.faces = nullptr;
  graph.notes.push_back("took coordinates from " + file.path().filename().string());
}

}  // namespace wavecut
