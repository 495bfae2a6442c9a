// Matrix Market: entry (i, j) is an arc from i to j, whatever its value.
#include "core/io/edge_lines.hpp"
#include "core/io/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct Header {
  std::string_view banner;
  std::string_view size_line;
  bool dense = false;
  bool symmetric = false;
  bool has_values = false;
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  std::uint64_t entries = 0;
};

std::string_view first_line(Lines& lines) {
  const std::string_view start = lines.rest().substr(0, 0);
  while (const auto line = lines.next()) {
    if (!line->empty()) return *line;
  }
  return start;
}

bool is_banner(std::string_view line) {
  const std::string start = lower_case(line.substr(0, 16));
  return start.starts_with('%') && start.find("matrixmarket") != std::string::npos;
}

std::string read_keyword(const TextFile& file, Fields& fields,
                         std::initializer_list<std::string_view> allowed, std::string_view what) {
  const std::string_view field = fields.next();
  std::string keyword = lower_case(field);
  if (std::ranges::count(allowed, keyword) == 0) file.fail_expecting(field, what);
  return keyword;
}

Header read_header(const TextFile& file, Lines& lines) {
  Header header;
  header.banner = first_line(lines);
  if (!is_banner(header.banner)) file.fail_expecting(header.banner, "a %%MatrixMarket banner");
  Fields words(header.banner.substr(header.banner.find_first_of("mM")));
  words.next();
  read_keyword(file, words, {"matrix"}, "'matrix'");
  header.dense =
      read_keyword(file, words, {"coordinate", "array"}, "coordinate or array") == "array";
  header.has_values = read_keyword(file, words, {"pattern", "real", "double", "integer", "complex"},
                                   "pattern, real, integer or complex") != "pattern";
  header.symmetric =
      read_keyword(file, words, {"general", "symmetric", "skew-symmetric", "hermitian"},
                   "general, symmetric, skew-symmetric or hermitian") != "general";

  const auto size_line = lines.next_data();
  if (!size_line) file.fail(file.last_line(), "the file ends before the line that gives its size");
  header.size_line = *size_line;
  Fields sizes(*size_line);
  header.rows = file.whole(sizes.next(), "the number of rows");
  header.columns = file.whole(sizes.next(), "the number of columns");
  if (!header.dense) header.entries = file.whole(sizes.next(), "the number of entries");
  return header;
}

// A rectangular matrix is a bipartite graph: its columns follow its rows.
VertexId count_vertices(const TextFile& file, const Header& header) {
  const bool square = header.rows == header.columns;
  if (header.symmetric && !square) {
    file.fail(header.size_line, "a symmetric matrix must be square, not {} by {}", header.rows,
              header.columns);
  }
  const std::uint64_t longer = std::max(header.rows, header.columns);
  const std::uint64_t n = square || longer > kMaxVertices ? longer : header.rows + header.columns;
  if (const auto problem = size_problem(n, header.entries)) {
    file.fail(header.size_line, "{}", *problem);
  }
  return static_cast<VertexId>(n);
}

EdgeBatches read_entries(const TextFile& file, const Lines& lines, const Header& header,
                         std::uint64_t first_id, Progress& progress) {
  const auto column_shift = static_cast<VertexId>(header.rows == header.columns ? 0 : header.rows);
  auto [batches, found] = read_edge_lines(
      lines, progress, [](Lines& piece) { return piece.next_data(); },
      [&](std::string_view line) {
        Fields fields(line);
        const VertexId row = read_declared_id(file, fields.next(), first_id, header.rows);
        return Edge{row,
                    read_declared_id(file, fields.next(), first_id, header.columns) + column_shift};
      });
  if (found != header.entries) {
    file.fail(file.last_line(), "{} entries declared, {} found", header.entries, found);
  }
  return std::move(batches);
}

}  // namespace

bool has_matrix_market_banner(const TextFile& file) {
  Lines lines = file.lines();
  return is_banner(first_line(lines));
}

Graph read_matrix_market(const TextFile& file, const ReadOptions& options, Progress& progress) {
  Lines lines = file.lines();
  const Header header = read_header(file, lines);
  if (header.dense) {
    file.fail(header.banner,
              "this is a dense array, not a graph; if it holds coordinates, open the graph "
              "beside it");
  }
  const VertexId n = count_vertices(file, header);
  const std::uint64_t first_id = options.zero_based ? 0 : 1;
  const EdgeBatches batches = read_entries(file, lines, header, first_id, progress);

  progress.begin("Building the graph");
  const bool bipartite = header.rows != header.columns;
  Graph graph =
      make_graph({first_id, n}, batches,
                 header.symmetric || bipartite ? EdgeKind::kUndirected : EdgeKind::kDirected);
  if (!header.banner.starts_with("%%")) {
    graph.notes.emplace_back("accepted a non-standard banner with one %");
  }
  if (bipartite) {
    graph.notes.push_back(
        fmt::format("read the {} by {} matrix as a bipartite graph: column j is vertex {} + j",
                    header.rows, header.columns, header.rows));
  }
  if (header.has_values) {
    graph.notes.emplace_back("ignored the values: every stored entry is an edge, zeros too");
  }
  return graph;
}

std::vector<Vec3> read_matrix_market_coordinates(const TextFile& file, VertexId vertex_count) {
  Lines lines = file.lines();
  const Header header = read_header(file, lines);
  if (!header.dense) file.fail(header.banner, "coordinates must be a dense array");
  if (header.rows != vertex_count || header.columns < 2 || header.columns > 3) {
    file.fail(header.size_line,
              "the array is {} by {}, but the graph beside it needs {} rows and 2 or 3 columns",
              header.rows, header.columns, vertex_count);
  }

  // The array is stored column by column.
  const std::uint64_t declared = header.rows * header.columns;
  std::vector<float> values;
  while (const auto line = lines.next_data()) {
    const auto value = to_real(*line);
    if (!value || !std::isfinite(static_cast<float>(*value))) {
      file.fail_expecting(*line, "one coordinate");
    }
    values.push_back(static_cast<float>(*value));
  }
  if (values.size() != declared) {
    file.fail(file.last_line(), "{} coordinates declared, {} found", declared, values.size());
  }
  values.resize(3 * header.rows, 0);
  std::vector<Vec3> points(vertex_count);
  for (std::size_t v = 0; v < points.size(); ++v) {
    points[v] = {values[v], values[header.rows + v], values[2 * header.rows + v]};
  }
  return points;
}

}  // namespace wavecut
