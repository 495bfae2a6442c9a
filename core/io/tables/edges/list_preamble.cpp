#include "core/io/tables/edges/list_preamble.hpp"

#include <cctype>

#include "core/io/graphs/readers.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

void recognise_own_file(const TextFile& file, ListPreamble& preamble) {
  const std::string_view first = file.lines().next().value_or("");
  for (const char* kind : {"# Directed graph", "# Undirected graph"}) {
    preamble.own_names |= first == std::string(kind).append(kListOfNames);
    preamble.is_own_list |= preamble.own_names || first == std::string(kind).append(kListOfNumbers);
  }
  if (preamble.own_names) preamble.own_separator = '\t';
  for (const char gap : {',', '\t'}) {
    const std::string header = fmt::format("Source{0}Target{0}Type", gap);
    if (first != header && first != header + gap + "Weight") continue;
    // Users' tables can have this header too, and then tabs that only align, or quotes that never
    // close.
    Lines lines = file.lines();
    lines.next();
    const auto row = lines.completed(lines.next_data().value_or(""), gap);
    const Row cells = split_row(row.value_or(""), gap);
    if (cells.size() < 3 || !cells[2].ends_with("irected")) continue;
    preamble.is_own_table = true;
    preamble.own_separator = gap;
  }
}

}  // namespace

std::uint64_t count_rows(const Lines& lines) {
  const std::vector<Lines> pieces = lines.split();
  std::atomic<std::uint64_t> rows = 0;
  run_tasks(pieces.size(), [&](std::size_t i) {
    std::uint64_t count = 0;
    for (Lines piece = pieces[i]; piece.next_data();) ++count;
    rows += count;
  });
  return rows;
}

ListPreamble read_preamble(const TextFile& file, const ReadOptions& options) {
  constexpr std::string_view kTntpLinks = "<NUMBER OF LINKS>";
  ListPreamble preamble;
  if (options.since(Revision::kSecond)) recognise_own_file(file, preamble);
  bool mentions_shape = false;
  for (Lines lines = file.lines(); const auto line = lines.next();) {
    if (line->empty()) continue;
    if (line->starts_with(kTntpLinks))
      preamble.edges = to_whole(trimmed(line->substr(kTntpLinks.size()))).value_or(0);
    if (line->starts_with('<') && line->size() > 1 &&
        std::isupper(static_cast<unsigned char>((*line)[1])) != 0)
      continue;
    if (!Lines::is_comment(*line)) break;
    const std::string comment = lower_case(line->substr(1));
    const std::vector<std::string_view> words = split_row(comment, ' ');
    if (words.empty()) continue;
    mentions_shape |= has_word(comment, {"adjacency", "matrix", "neighbors", "neighbours"});
    if (line->starts_with('%') && !preamble.kind.empty() && words.size() == 3)
      preamble.edges = to_whole(words[0]).value_or(preamble.edges);
    if (words.size() == 4 && words[0] == "nodes:" && words[2] == "edges:")
      preamble.edges = to_whole(words[3]).value_or(0);
    if (!preamble.kind.empty()) continue;
    if (words[0] == "sym" || words[0] == "undirected") preamble.kind = "sym";
    if (words[0] == "asym" || words[0] == "directed") preamble.kind = "asym";
    if (words[0] == "bip") preamble.kind = "bip";
  }
  preamble.declares_kind = !preamble.kind.empty() && !mentions_shape;
  if (preamble.kind.empty() && file.extension() == ".edges") preamble.kind = "sym";
  return preamble;
}

bool is_own_edge_list(const TextFile& file) {
  ListPreamble preamble;
  recognise_own_file(file, preamble);
  return preamble.is_own_list || preamble.is_own_table;
}

EdgeTable own_table(const TextFile& file, const ListPreamble& preamble, bool names) {
  EdgeTable table{file.lines(), preamble.own_separator};
  table.ends_are_known = true;
  table.has_header = preamble.is_own_table;
  if (table.has_header)
    table.header = split_row(table.rows.next_data().value_or(""), table.separator);
  std::size_t rows = 0;
  std::size_t numeric = 0;
  for (Lines lines = table.rows; rows < kLeadingRows; ++rows) {
    const auto row = next_row(file, lines, table.separator);
    if (!row) break;
    Tokenizer tokens(*row, table.separator);
    const bool tail = is_number(tokens.next());
    numeric += tail && is_number(tokens.next()) ? 1 : 0;
  }
  if (rows == 0) file.fail(file.last_line(), "the file lists no edges");
  table.names = names || preamble.own_names || 2 * numeric < rows;
  measure_columns(table);
  return table;
}

std::optional<LeadingCounts> leading_counts(const EdgeTable& table) {
  Lines rest = table.rows;
  const std::string_view row = rest.next_data().value_or("");
  const auto cells = split_row(row, table.separator);
  const bool matrix = cells.size() == 3 && cells[0] == cells[1];
  if (table.names || table.has_header || (cells.size() != 2 && !matrix)) return std::nullopt;
  const std::uint64_t vertices = to_whole(cells[0]).value_or(0);
  const std::uint64_t edges = to_whole(cells.back()).value_or(0);
  constexpr std::uint64_t kLongestRow = 100;
  if (vertices < 3 || edges < 2 || edges < rest.rest().size() / kLongestRow) return std::nullopt;
  const std::size_t next_width =
      split_row(Lines(rest).next_data().value_or(""), table.separator).size();
  // In a handful of lines, a real edge would match by chance.
  constexpr std::uint64_t kFewest = 9;
  const bool unlike = next_width != cells.size();
  const bool fits = (edges >= kFewest || unlike) && count_rows(rest) == edges;
  return LeadingCounts{row, vertices, edges, fits, matrix || unlike};
}

bool stands_apart(const LeadingCounts& counts, const Graph& graph) {
  const VertexId last = graph.vertex_count() - 1;
  return graph.ids.number(last) == std::max(counts.vertices, counts.edges) &&
         graph.edges.degree(last) == 1 && counts.edges + 1 >= graph.edge_count();
}

}  // namespace wavecut
