// Chaco's graph is METIS's, but edge weights may have fractions, and the hundreds of its code say
// that lines start with their vertex's number. A vertex may then take several lines, of which the
// first has its weight.
#include "core/graph/edge_values.hpp"
#include "core/io/graphs/metis_header.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/text/decimals.hpp"

namespace wavecut {

bool has_chaco_traits(const TextFile& file) {
  constexpr int kSample = 64;
  // Fewer lines could be vertex sizes that happen to count up.
  constexpr std::uint64_t kFewestNumbered = 8;
  Lines lines = file.lines();
  const MetisHeader header = read_metis_counts(file, lines);
  std::uint64_t counted_to = 0;
  bool numbered = header.leading_number;
  bool continued = false;
  for (int i = 0; i < kSample; ++i) {
    const auto line = lines.next_data();
    if (!line) break;
    if (header.edge_weights && std::ranges::any_of(split_row(*line, header.separator), [](auto c) {
          return to_real(c).value_or(0) > 0 && !to_whole(c);
        }))
      return true;
    const std::uint64_t number = to_whole(Tokenizer(*line, header.separator).next()).value_or(0);
    numbered &= number == counted_to + 1 || (number == counted_to && i > 0);
    continued |= static_cast<VertexId>(i) >= header.declared_vertices;
    counted_to = number;
  }
  return numbered &&
         (counted_to >= kFewestNumbered || (continued && counted_to == header.declared_vertices));
}

Graph read_chaco(const TextFile& file, const ReadOptions& options, Progress& progress) {
  Lines lines = file.lines();
  const MetisHeader header = read_metis_header(file, lines);
  const VertexId n = header.vertices;
  const std::uint64_t first = options.zero_based ? 0 : 1;
  Decimals decimals(file, options);
  std::vector<Edge> arcs;
  std::vector<double> values;
  std::vector<double> loads;
  std::vector<std::string_view> line_of;
  while (const auto line = lines.next()) {
    Tokenizer tokens = fields_of(*line, header.separator);
    if (Lines::is_comment(*line) ||
        (tokens.done() && (header.leading_number || line_of.size() == n)))
      continue;
    progress.advance(file.fraction_before(*line));
    const auto next = static_cast<VertexId>(line_of.size());
    const VertexId u =
        header.leading_number ? read_declared_id(file, tokens.next(), first, n) : next;
    if (u == n) refuse_further_line(file, header, *line);
    if (u != next && u + 1 != next)
      file.fail(*line, "expected vertex {}, found {}", next + first, u + first);
    if (u == next) line_of.push_back(*line);
    for (std::uint32_t c = 0; u == next && header.vertex_weights && c < header.constraints; ++c)
      loads.push_back(std::abs(decimals.read(tokens.next(), "a vertex weight")));
    while (!tokens.done()) {
      arcs.push_back({u, read_declared_id(file, tokens.next(), first, n)});
      if (header.edge_weights) values.push_back(decimals.read(tokens.next(), "an edge weight"));
    }
  }
  file.check_count(file.last_line(), n, line_of.size(), "vertex", "vertices");

  Notes notes = header.notes;
  decimals.finish(notes, Affects::kScores);
  const EdgeId listed = arcs.size();
  Graph graph = make_graph({first, n}, {arcs}, EdgeKind::kDirected,
                           values.empty() ? EdgeValues() : EdgeValues{values});
  if (!graph.directed())
    check_edge_count(file, header, graph.edge_count(), listed - graph.edges.entry_count());
  require_both_ends(file, options, graph, [&](VertexId u, VertexId) { return line_of[u]; });
  graph.vertex_weights = to_weights(loads, "vertex weight", graph.notes);
  if (!graph.vertex_weights.empty()) graph.constraints = header.constraints;
  put_first(notes, graph);
  return graph;
}

}  // namespace wavecut
