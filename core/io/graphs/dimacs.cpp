// DIMACS: arcs as in the 9th challenge's shortest-path files, or edges as in its colouring files.
#include <cctype>

#include "core/io/graphs/common.hpp"
#include "core/io/graphs/edge_lines.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/io/text/decimals.hpp"
#include "core/text.hpp"

namespace wavecut {

bool is_dimacs_tag(std::string_view token, char tag) {
  return token.size() == 1 && std::tolower(static_cast<unsigned char>(token[0])) == tag;
}

std::optional<std::string_view> next_dimacs_line(Lines& lines) {
  while (const auto line = lines.next_data()) {
    if (!is_dimacs_tag(Tokenizer(*line).next(), 'c')) return line;
  }
  return std::nullopt;
}

bool has_dimacs_header(const TextFile& file) {
  Lines lines = file.lines();
  const std::vector<std::string_view> words = split_row(next_dimacs_line(lines).value_or(""), ' ');
  return words.size() >= 4 && is_dimacs_tag(words[0], 'p') && to_whole(words.back());
}

Graph read_dimacs(const TextFile& file, const ReadOptions& options, Progress& progress) {
  Lines lines = file.lines();
  const std::string_view header = next_dimacs_line(lines).value_or(file.last_line());
  Tokenizer words(header);
  const bool tagged = is_dimacs_tag(words.next(), 'p');
  const std::string problem = lower_case(words.next());
  const bool arcs = problem == "sp" || problem == "max";
  if (!tagged || (!arcs && problem != "edge" && problem != "col"))
    file.fail_expecting(trimmed(header),
                        "the line 'p sp VERTICES ARCS' or 'p edge VERTICES EDGES'");
  const std::uint64_t n = file.whole(words.next(), "the number of vertices");
  const std::uint64_t declared =
      file.whole(words.next(), arcs ? "the number of arcs" : "the number of edges");
  check_size(file, header, n, declared);

  const std::uint64_t first_id = options.zero_based ? 0 : 1;
  std::atomic<bool> node_lines = false;
  std::atomic<bool> has_values = arcs;
  Decimals decimals(file, options);
  const auto next_edge = [&](Lines& piece) {
    auto line = next_dimacs_line(piece);
    for (; line && is_dimacs_tag(Tokenizer(*line).next(), 'n'); line = next_dimacs_line(piece))
      node_lines = true;
    return line;
  };
  auto [batches, lengths, found] =
      read_edge_lines(lines, progress, next_edge, [&](std::string_view line, auto& values) {
        Tokenizer tokens(line);
        if (!is_dimacs_tag(tokens.next(), arcs ? 'a' : 'e'))
          file.fail_expecting(line, arcs ? "an arc, 'a TAIL HEAD LENGTH'" : "an edge, 'e FROM TO'");
        const VertexId tail = read_declared_id(file, tokens.next(), first_id, n);
        const VertexId head = read_declared_id(file, tokens.next(), first_id, n);
        const bool valued =
            arcs || (looks_numeric(Tokenizer(tokens).next()) && options.since(Revision::kSecond));
        if (valued && !has_values) has_values = true;
        if (options.weights)
          values.push_back(
              valued ? decimals.read(tokens.next(), arcs ? "the arc's length" : "the edge's weight")
                     : 1);
        return Edge{tail, head};
      });
  file.check_count(file.last_line(), declared, found, arcs ? "arc" : "edge");

  progress.begin("Building the graph");
  Graph graph = make_graph({first_id, static_cast<VertexId>(n)}, std::move(batches),
                           arcs ? EdgeKind::kDirected : EdgeKind::kUndirected, lengths);
  decimals.finish(graph.notes, Affects::kScores);
  if (node_lines)
    graph.notes.push_back(
        {"ignored the lines that describe nodes", arcs ? Affects::kNothing : Affects::kScores});
  if (has_values) note_values(graph, options, arcs ? "the arcs' lengths" : "the edges' weights");
  return graph;
}

}  // namespace wavecut
