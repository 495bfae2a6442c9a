// The formats of hMETIS and PaToH: a line of counts, a line for each net, and the vertices'
// weights.
#include "core/graph/edge_values.hpp"
#include "core/graph/nets.hpp"
#include "core/io/graphs/common.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

struct HypergraphHeader {
  std::string_view line;
  std::uint64_t first_id = 1;
  std::uint64_t vertices = 0;
  std::uint64_t nets = 0;
  std::optional<std::uint64_t> pins{};
  bool net_weights = false;
  std::uint64_t vertex_weights = 0;  // for each vertex
};

Weight read_whole_weight(const TextFile& file, std::string_view token, std::string_view what) {
  const std::uint64_t weight = file.whole(token, what);
  if (weight > kMaxWeight) file.fail(token, "{} may be at most {}", what, grouped(kMaxWeight));
  return static_cast<Weight>(weight);
}

Graph read_nets(const TextFile& file, Lines& lines, const HypergraphHeader& header,
                Progress& progress) {
  const VertexId n = check_size(file, header.line, header.vertices, header.nets);
  Nets nets;
  std::uint64_t listed = 0;
  while (nets.count() < header.nets) {
    progress.advance(file.fraction_before(lines.rest()));
    const auto line = lines.next_data();
    if (!line) break;
    Tokenizer tokens = fields_of(*line, separator_of(*line));
    if (header.net_weights)
      nets.weights.push_back(read_whole_weight(file, tokens.next(), "a net's weight"));
    std::vector<VertexId> members;
    while (!tokens.done())
      members.push_back(read_declared_id(file, tokens.next(), header.first_id, n));
    listed += members.size();
    nets.add(std::move(members));
  }
  file.check_count(file.last_line(), header.nets, nets.count(), "net");
  if (header.pins) file.check_count(header.line, *header.pins, listed, "pin");

  std::vector<Weight> weights;
  while (const auto line = lines.next_data()) {
    if (header.vertex_weights == 0)
      file.fail(*line, "there are more lines than the {} that the first declares",
                counted(header.nets, "net"));
    for (Tokenizer tokens = fields_of(*line, separator_of(*line)); !tokens.done();)
      weights.push_back(read_whole_weight(file, tokens.next(), "a vertex's weight"));
  }
  file.check_count(file.last_line(), header.vertex_weights * n, weights.size(), "vertex weight");

  progress.begin("Building the graph");
  const EdgeId repeats = listed - nets.pins.entry_count();
  Graph graph = make_hypergraph({static_cast<VertexId>(header.first_id), n}, std::move(nets));
  if (repeats > 0) graph.notes.push_back({"dropped " + counted(repeats, "repeated pin")});
  graph.vertex_weights = std::move(weights);
  graph.constraints = static_cast<std::uint32_t>(std::max<std::uint64_t>(header.vertex_weights, 1));
  return graph;
}

}  // namespace

Graph read_hmetis(const TextFile& file, const ReadOptions& options, Progress& progress) {
  Lines lines = file.lines();
  Notes notes;
  HypergraphHeader header{read_counts_row(file, lines, notes), options.zero_based ? 0U : 1U};
  Tokenizer counts = fields_of(header.line, separator_of(header.line));
  header.nets = file.whole(counts.next(), "the number of nets");
  header.vertices = file.whole(counts.next(), "the number of vertices");
  const std::uint64_t code =
      counts.done() ? 0 : file.whole(counts.next(), "the code of the weights");
  if (code % 10 > 1 || code > 11 || !counts.done())
    file.fail(header.line,
              "hMETIS's first line has the nets, the vertices, and perhaps 1, 10 or 11; if this is "
              "PaToH's, --format patoh says so");
  header.net_weights = code % 10 == 1;
  header.vertex_weights = code / 10;
  Graph graph = read_nets(file, lines, header, progress);
  put_first(notes, graph);
  return graph;
}

Graph read_patoh(const TextFile& file, const ReadOptions& /*options*/, Progress& progress) {
  constexpr std::uint64_t kMostConstraints = 1000;
  Lines lines = file.lines();
  Notes notes;
  HypergraphHeader header{read_counts_row(file, lines, notes)};
  Tokenizer counts = fields_of(header.line, separator_of(header.line));
  header.first_id = file.whole(counts.next(), "the first id, 0 or 1");
  header.vertices = file.whole(counts.next(), "the number of vertices");
  header.nets = file.whole(counts.next(), "the number of nets");
  header.pins = file.whole(counts.next(), "the number of pins");
  const std::uint64_t code =
      counts.done() ? 0 : file.whole(counts.next(), "the code of the weights");
  const std::uint64_t constraints =
      counts.done() ? 1 : file.whole(counts.next(), "the number of weights of a vertex");
  if (header.first_id > 1 || code > 3 || constraints > kMostConstraints || !counts.done())
    file.fail(header.line,
              "PaToH's first line has 0 or 1, the vertices, the nets, the pins, and perhaps a code "
              "up to 3 and the weights of a vertex");
  header.net_weights = code >= 2;
  header.vertex_weights = code % 2 * constraints;
  Graph graph = read_nets(file, lines, header, progress);
  put_first(notes, graph);
  return graph;
}

}  // namespace wavecut
