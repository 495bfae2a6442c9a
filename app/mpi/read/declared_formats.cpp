// METIS and Matrix Market, whose headers say how many vertices there are.
#include "app/mpi/read/line_share.hpp"
#include "app/mpi/read/readers.hpp"
#include "core/graph/edge_values.hpp"
#include "core/io/graphs/matrix_market_header.hpp"
#include "core/io/graphs/metis_header.hpp"
#include "core/text.hpp"

namespace wavecut::mpi {
namespace {

GlobalId read_place(const TextFile& file, std::string_view token, GlobalId first_id,
                    GlobalId count) {
  const GlobalId id = file.whole(token, "a vertex id");
  if (id < first_id || id - first_id >= count) refuse_id(file, token, first_id, count);
  return id - first_id;
}

void check_vertex_count(const TextFile& file, std::string_view line, GlobalId count) {
  if (count == 0) file.fail(line, "the graph has no vertices");
  if (count / rank_count() >= kMaxVertices) file.fail(line, "{} vertices need more ranks", count);
}

void read_metis_row(const TextFile& file, const MetisHeader& header, GlobalId place,
                    std::string_view line, GraphShare& share) {
  Tokenizer tokens = fields_of(line, header.separator);
  if (place >= share.vertex_count) {
    if (!tokens.done()) refuse_further_line(file, header, line);
    return;
  }
  const auto weight = [&](bool given, std::string_view what) {
    if (!given) return Weight{1};
    const std::string_view token = tokens.next();
    const std::uint64_t value = file.whole(token, what);
    if (value > kMaxWeight) file.fail(token, "{} is over the limit of {}", value, kMaxWeight);
    return static_cast<Weight>(value);
  };
  if (share.constraints > 0) share.loads.push_back(weight(header.leading_number, "a vertex size"));
  for (std::uint32_t c = 0; c < share.constraints; ++c)
    share.loads.push_back(weight(header.vertex_weights, "a vertex weight"));
  while (!tokens.done()) {
    const std::string_view token = tokens.next();
    if (Lines::is_comment(token)) break;
    share.arcs.push_back(
        {place, read_place(file, token, share.first_id.value_or(1), share.vertex_count)});
    if (header.edge_weights) share.arc_weights.push_back(weight(true, "an edge weight"));
  }
}

// The first arc whose reverse is missing or lighter.
GlobalArc first_one_way(const RankGraph& graph) {
  GlobalArc arc{UINT64_MAX, UINT64_MAX};
  if (const auto found = std::ranges::find(graph.ways, kOut); found != graph.ways.end()) {
    const EdgeId e = found - graph.ways.begin();
    const auto after = std::ranges::upper_bound(graph.rows.offsets, e) - graph.rows.offsets.begin();
    arc = {graph.number(static_cast<VertexId>(after - 1)), graph.number(graph.rows.targets[e])};
  }
  const GlobalId tail = reduced(arc.tail, MPI_MIN);
  return {tail, reduced(arc.tail == tail ? arc.head : UINT64_MAX, MPI_MIN)};
}

}  // namespace

RankGraph read_metis_shares(const TextFile& file, const ReadOptions& options) {
  Lines lines = file.lines();
  MetisHeader header;
  std::vector<std::string_view> rows;
  together([&] {
    header = read_metis_counts(file, lines);
    check_vertex_count(file, header.line, header.declared_vertices);
    check_room(file, header, lines);
    for_own_lines(lines, [&](std::string_view line) {
      if (!Lines::is_comment(line)) rows.push_back(line);
    });
  });
  const GlobalId first_id = options.zero_based ? 0 : 1;
  GraphShare share{
      .vertex_count = header.declared_vertices,
      .first_id = first_id,
      .constraints = header.leading_number || header.vertex_weights ? header.constraints : 0,
      .notes = header.notes};
  const GlobalId first = sum_before(rows.size());
  together([&] {
    for (std::size_t i = 0; i < rows.size(); ++i)
      read_metis_row(file, header, first + i, rows[i], share);
  });
  const Count found = reduced(rows.size(), MPI_SUM);
  const Count listed = reduced(share.arcs.size(), MPI_SUM);
  // An isolated last vertex in a file without a final newline leaves no line at all.
  const bool complete =
      found + 1 == share.vertex_count && share.constraints == 0 && listed == 2 * header.edges;
  together([&] {
    if (found < share.vertex_count && !complete)
      file.check_count(file.last_line(), share.vertex_count, found, "vertex", "vertices");
  });

  RankGraph graph = assemble(std::move(share));
  const GlobalArc arc = first_one_way(graph);
  together([&] {
    if (!graph.directed)
      return check_edge_count(file, header, graph.edge_count, listed - 2 * graph.edge_count);
    if (arc.tail - first >= rows.size()) return;
    file.fail(rows[arc.tail - first],
              "{0} lists {1} but {1} does not list {0}{2}; --symmetrize makes "
              "both ends agree",
              arc.tail + first_id, arc.head + first_id,
              graph.weighs_edges ? " with that weight" : "");
  });
  return graph;
}

RankGraph read_matrix_market_shares(const TextFile& file, const ReadOptions& options) {
  Lines lines = file.lines();
  const MatrixMarketHeader header = read_matrix_market_header(file, lines);
  // A rectangular matrix is a bipartite graph: its columns follow its rows.
  const GlobalId shift = header.rows == header.columns ? 0 : header.rows;
  const GlobalId first_id = options.zero_based ? 0 : 1;
  GraphShare share{.vertex_count = shift + header.columns,
                   .first_id = first_id,
                   .both_ways = header.symmetric || shift > 0};
  if (shift > 0) {
    share.notes.push_back(
        {fmt::format("read the {0} by {1} matrix as a bipartite graph: column j is vertex {0} + j",
                     header.rows, header.columns),
         Affects::kEverything});
  }
  if (header.has_values) share.notes.push_back({"ignored the values", Affects::kScores});
  Count zeros = 0;
  together([&] {
    if (header.symmetric && shift > 0)
      file.fail(header.size_line, "a symmetric matrix must be square, not {} by {}", header.rows,
                header.columns);
    check_vertex_count(file, header.size_line, std::max(header.rows, header.columns));
    for_own_rows(lines, [&](std::string_view line) {
      Tokenizer tokens(line, header.separator);
      const GlobalId row = read_place(file, tokens.next(), first_id, header.rows);
      share.arcs.push_back(
          {row, shift + read_place(file, tokens.next(), first_id, header.columns)});
      if (header.has_values && !tokens.done() && is_zero(tokens)) ++zeros;
    });
  });
  if (const Count all = reduced(zeros, MPI_SUM); all > 0)
    share.notes.push_back(
        {"took " + counted(all, "explicit zero") + " for edges", Affects::kEverything});
  const Count found = reduced(share.arcs.size(), MPI_SUM);
  together([&] { file.check_count(file.last_line(), header.entries, found, "entry", "entries"); });
  return assemble(std::move(share));
}

}  // namespace wavecut::mpi
