// Matrix Market: entry (i, j) is an arc from i to j, whatever its value.
#include <cmath>

#include "core/graph/nets.hpp"
#include "core/io/graphs/common.hpp"
#include "core/io/graphs/edge_lines.hpp"
#include "core/io/graphs/matrix_market_header.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// A rectangular matrix is a bipartite graph: its columns follow its rows.
VertexId count_vertices(const TextFile& file, const MatrixMarketHeader& header) {
  const bool square = header.rows == header.columns;
  if (header.symmetric && !square) {
    file.fail(header.size_line, "a symmetric matrix must be square, not {} by {}", header.rows,
              header.columns);
  }
  const std::uint64_t longer = std::max(header.rows, header.columns);
  const std::uint64_t n = square || longer > kMaxVertices ? longer : header.rows + header.columns;
  return check_size(file, header.size_line, n, header.entries);
}

// A complex value gives its modulus.
double read_value(Decimals& decimals, const MatrixMarketHeader& header, Tokenizer& tokens) {
  const double value = decimals.read(tokens.next(), "the entry's value");
  if (!header.complex) return value;
  return std::hypot(value, decimals.read(tokens.next(), "the entry's imaginary part"));
}

EdgeLines read_entries(const TextFile& file, const Lines& lines, const MatrixMarketHeader& header,
                       const ReadOptions& options, Progress& progress, Notes& notes) {
  const std::uint64_t first_id = options.zero_based ? 0 : 1;
  const auto column_shift = static_cast<VertexId>(header.rows == header.columns ? 0 : header.rows);
  std::atomic<EdgeId> zeros = 0;
  Decimals decimals(file, options);
  EdgeLines found = read_edge_lines(
      lines, progress, [](Lines& piece) { return piece.next_data(); },
      [&](std::string_view line, std::vector<double>& values) {
        Tokenizer tokens(line, header.separator);
        const VertexId row = read_declared_id(file, tokens.next(), first_id, header.rows);
        const VertexId column = read_declared_id(file, tokens.next(), first_id, header.columns);
        if (header.has_values) {
          if (!tokens.done() && is_zero(tokens)) ++zeros;
          if (options.weights) values.push_back(read_value(decimals, header, tokens));
        }
        return Edge{row, column + column_shift};
      });
  file.check_count(file.last_line(), header.entries, found.count, "entry", "entries");
  decimals.finish(notes, Affects::kScores);
  if (zeros > 0)
    notes.push_back(
        {"took " + counted(zeros, "explicit zero") + " for edges", Affects::kEverything});
  return found;
}

// Column by column, and of a symmetric one only the lower triangle.
EdgeLines read_array(const TextFile& file, Lines lines, const MatrixMarketHeader& header,
                     const ReadOptions& options, Progress& progress, Notes& notes) {
  EdgeLines found{EdgeBatches(1), EdgeValues(options.weights ? 1 : 0)};
  Decimals decimals(file, options);
  for (VertexId column = 0; column < header.columns; ++column) {
    progress.advance(file.fraction_before(lines.rest()));
    for (VertexId row = header.symmetric ? column + (header.skew ? 1 : 0) : 0; row < header.rows;
         ++row) {
      const auto line = lines.next_data();
      if (!line)
        file.fail(file.last_line(), "the file ends in column {} of {}", column + 1, header.columns);
      Tokenizer tokens(*line, header.separator);
      const double value = read_value(decimals, header, tokens);
      if (value == 0) continue;
      found.batches[0].push_back({row, column});
      if (options.weights) found.values[0].push_back(value);
    }
  }
  if (const auto extra = lines.next_data()) file.fail(*extra, "more values than the array holds");
  if (options.weights) decimals.finish(notes, Affects::kScores);
  notes.push_back({"read the dense array as an adjacency matrix: its zeros are no edges"});
  return found;
}

Graph one_side_as_nets(const Graph& bipartite, const MatrixMarketHeader& header,
                       const ReadOptions& options) {
  const auto rows = static_cast<VertexId>(header.rows);
  const auto columns = static_cast<VertexId>(header.columns);
  Nets nets;
  for (VertexId i = 0; i < (options.column_nets ? columns : rows); ++i) {
    std::vector<VertexId> members;
    for (const VertexId v : bipartite.edges.neighbours(options.column_nets ? rows + i : i))
      members.push_back(options.column_nets ? v : v - rows);
    nets.add(std::move(members));
  }
  return make_hypergraph({options.zero_based ? 0U : 1U, options.column_nets ? rows : columns},
                         std::move(nets));
}

}  // namespace

Graph read_matrix_market(const TextFile& file, const ReadOptions& options, Progress& progress) {
  Lines lines = file.lines();
  const MatrixMarketHeader header = read_matrix_market_header(file, lines);
  const bool bipartite = header.rows != header.columns;
  if (header.dense &&
      (bipartite || header.rows < 2 || file.path().stem().string().ends_with("_coord"))) {
    file.fail(header.banner,
              "this is a dense array, not a graph; if it holds coordinates, open the graph "
              "beside it");
  }
  const VertexId n = count_vertices(file, header);
  Notes notes;
  if (!header.banner.starts_with("%%"))
    notes.push_back({"accepted a non-standard banner with one %"});
  if (bipartite) {
    notes.push_back(
        {fmt::format("read the {} by {} matrix as a bipartite graph: column j is vertex {} + j",
                     header.rows, header.columns, header.rows),
         Affects::kEverything});
  }
  EdgeLines found = header.dense ? read_array(file, lines, header, options, progress, notes)
                                 : read_entries(file, lines, header, options, progress, notes);

  progress.begin("Building the graph");
  Graph graph = make_graph(
      {options.zero_based ? 0U : 1U, n}, std::move(found.batches),
      header.symmetric || bipartite ? EdgeKind::kUndirected : EdgeKind::kDirected, found.values);
  if (bipartite && (options.column_nets || options.row_nets))
    graph = one_side_as_nets(graph, header, options);
  put_first(notes, graph);
  if (header.has_values && !graph.nets) note_values(graph, options, "the values");
  return graph;
}

std::vector<Position> read_matrix_market_coordinates(const TextFile& file, VertexId vertex_count) {
  Lines lines = file.lines();
  const MatrixMarketHeader header = read_matrix_market_header(file, lines);
  if (!header.dense) file.fail(header.banner, "coordinates must be a dense array");
  if (header.rows != vertex_count || header.columns < 2 || header.columns > 3) {
    file.fail(header.size_line,
              "the array is {} by {}, but the graph beside it needs {} rows and 2 or 3 columns",
              header.rows, header.columns, vertex_count);
  }

  // The array is stored column by column.
  const std::uint64_t declared = header.rows * header.columns;
  std::vector<double> values;
  while (const auto line = lines.next_data())
    values.push_back(file.checked_coordinate(*line, file.real(*line, "a coordinate")));
  file.check_count(file.last_line(), declared, values.size(), "coordinate");
  values.resize(3 * header.rows, 0);
  std::vector<Position> points(vertex_count);
  for (std::size_t v = 0; v < points.size(); ++v) {
    points[v] = {values[v], values[header.rows + v], values[2 * header.rows + v]};
  }
  return points;
}

}  // namespace wavecut
