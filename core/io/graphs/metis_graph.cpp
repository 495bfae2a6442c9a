// METIS .graph: a header, then a line for each vertex. A blank line is an isolated vertex. Unlike
// gpmetis, this reader checks that every edge is listed at both ends.
#include <numeric>
#include <set>
#include <utility>

#include "core/graph/edge_values.hpp"
#include "core/io/graphs/edge_lines.hpp"
#include "core/io/graphs/metis_header.hpp"
#include "core/io/graphs/one_way.hpp"
#include "core/io/graphs/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::optional<std::string_view> next_vertex_line(Lines& lines) {
  auto line = lines.next();
  while (line && Lines::is_comment(*line)) line = lines.next();
  return line;
}

// What one piece of the file lists.
struct MetisRows {
  std::size_t first_vertex = 0;
  std::vector<VertexId> targets;
  std::vector<Weight> weights;
  EdgeId loops = 0;
  EdgeId repeats = 0;
};

// Of the row from `begin` on. The first listing keeps its place, and takes the weight of the rest.
void merge_repeats(std::vector<VertexId>& targets, std::size_t begin, MetisRows& rows) {
  const auto row = std::span(targets).subspan(begin);
  if (std::ranges::adjacent_find(row, std::greater_equal{}) == row.end()) return;
  thread_local std::vector<std::pair<VertexId, std::size_t>> sorted;
  sorted.clear();
  for (std::size_t e = begin; e < targets.size(); ++e) sorted.emplace_back(targets[e], e);
  std::ranges::sort(sorted);
  const bool weighted = !rows.weights.empty();
  for (std::size_t i = sorted.size() - 1; i > 0; --i) {
    if (sorted[i].first != sorted[i - 1].first) continue;
    ++rows.repeats;
    targets[sorted[i].second] = kNoVertex;
    if (!weighted) continue;
    Weight& earlier = rows.weights[sorted[i - 1].second];
    earlier = std::min(earlier + rows.weights[sorted[i].second], kMaxWeight);
  }
  std::size_t kept = begin;
  for (std::size_t e = begin; e < targets.size(); ++e) {
    if (targets[e] == kNoVertex) continue;
    if (weighted) rows.weights[kept] = rows.weights[e];
    targets[kept++] = targets[e];
  }
  targets.resize(kept);
  if (weighted) rows.weights.resize(kept);
}

class MetisReader {
 public:
  MetisReader(const TextFile& file, const ReadOptions& options)
      : file_(file),
        options_(options),
        lines_(file.lines()),
        header_(read_metis_header(file, lines_)) {
    const std::size_t n = header_.vertices;
    graph_.ids = {options.zero_based ? 0U : 1U, header_.vertices};
    graph_.constraints = header_.constraints;
    graph_.notes = header_.notes;
    graph_.edges.offsets.resize(n + 1);
    if (header_.leading_number) graph_.vertex_sizes.resize(n);
    if (header_.vertex_weights) graph_.vertex_weights.resize(n * header_.constraints);
  }

  Graph read(Progress& progress) && {
    const MetisRows total = read_vertices(progress);
    progress.begin("Checking the graph");
    if (const std::vector<Listing> unmatched = find_unmatched(graph_); unmatched.empty()) {
      check_edge_count(file_, header_, graph_.edge_count(), total.loops + total.repeats);
    } else if (options_.symmetrize) {
      match_listings(graph_, unmatched);
      graph_.notes.push_back(
          {fmt::format("made both ends of {} agree", counted(unmatched.size(), "edge")),
           Affects::kEverything});
    } else {
      refuse(unmatched);
    }
    note_dropped(graph_.notes, total.loops, ceil_div<EdgeId>(total.repeats, 2));
    return std::move(graph_);
  }

 private:
  // Returns the sums of the pieces' counts.
  MetisRows read_vertices(Progress& progress) {
    const std::vector<Lines> pieces = lines_.split();
    std::vector<MetisRows> rows(pieces.size());
    run_tasks(pieces.size(), [&](std::size_t i) {
      for (Lines piece = pieces[i]; next_vertex_line(piece);) ++rows[i].first_vertex;
    });
    std::size_t found = 0;
    for (MetisRows& piece : rows) found += std::exchange(piece.first_vertex, found);

    read_pieces(pieces, progress, [&](std::size_t i) {
      rows[i].targets = collected<VertexId>([&](std::vector<VertexId>& targets) {
        std::size_t u = rows[i].first_vertex;
        for (Lines piece = pieces[i]; const auto line = next_vertex_line(piece); ++u)
          read_vertex(u, *line, targets, rows[i]);
        // Joining the pieces counts on it.
        if (u != (i + 1 < rows.size() ? rows[i + 1].first_vertex : found))
          file_.fail(pieces[i].rest(), "the file changed while it was being read");
      });
    });
    MetisRows total = join(rows);
    // An isolated last vertex in a file without a final newline leaves no line at all.
    const bool complete = found + 1 == header_.vertices && !header_.leading_number &&
                          !header_.vertex_weights &&
                          graph_.edges.entry_count() == 2 * header_.edges;
    if (found < header_.vertices && !complete)
      file_.check_count(file_.last_line(), header_.vertices, found, "vertex", "vertices");
    return total;
  }

  void read_vertex(std::size_t u, std::string_view line, std::vector<VertexId>& targets,
                   MetisRows& rows) {
    Tokenizer tokens = fields_of(line, header_.separator);
    if (u >= header_.vertices) {
      if (!tokens.done()) refuse_further_line(file_, header_, line);
      return;
    }
    if (header_.leading_number) graph_.vertex_sizes[u] = read_weight(tokens, "a vertex size");
    for (std::uint32_t c = 0; header_.vertex_weights && c < header_.constraints; ++c)
      graph_.vertex_weights[u * header_.constraints + c] = read_weight(tokens, "a vertex weight");
    const std::size_t begin = targets.size();
    const std::uint64_t first = graph_.ids.number(0);
    const Weight least_weight = options_.since(Revision::kSecond) ? 0 : 1;
    while (!tokens.done()) {
      const std::string_view token = tokens.next();
      if (Lines::is_comment(token)) break;
      const VertexId v = read_declared_id(file_, token, first, header_.vertices);
      const Weight weight = header_.edge_weights ? read_weight(tokens, "an edge weight") : 1;
      if (v == u) {
        ++rows.loops;
        continue;
      }
      targets.push_back(v);
      if (header_.edge_weights) rows.weights.push_back(std::max(weight, least_weight));
    }
    merge_repeats(targets, begin, rows);
    graph_.edges.offsets[u + 1] = targets.size() - begin;
  }

  Weight read_weight(Tokenizer& tokens, std::string_view what) const {
    const std::string_view token = tokens.next();
    const std::uint64_t value = file_.whole(token, what);
    if (value > kMaxWeight) file_.fail(token, "{} is over the limit of {}", value, kMaxWeight);
    return static_cast<Weight>(value);
  }

  MetisRows join(std::vector<MetisRows>& rows) {
    Csr& csr = graph_.edges;
    std::inclusive_scan(csr.offsets.begin(), csr.offsets.end(), csr.offsets.begin());
    csr.targets.resize(csr.offsets.back());
    if (header_.edge_weights) graph_.edge_weights.resize(csr.offsets.back());
    run_tasks(rows.size(), [&](std::size_t i) {
      if (rows[i].targets.empty()) return;
      const EdgeId at = csr.offsets[rows[i].first_vertex];
      std::ranges::copy(std::exchange(rows[i].targets, {}), &csr.targets[at]);
      if (header_.edge_weights)
        std::ranges::copy(std::exchange(rows[i].weights, {}), &graph_.edge_weights[at]);
    });
    MetisRows total;
    for (const MetisRows& piece : rows) {
      total.loops += piece.loops;
      total.repeats += piece.repeats;
    }
    return total;
  }

  [[noreturn]] void refuse(const std::vector<Listing>& unmatched) const {
    const auto [u, v, weight] = unmatched.front();
    const bool listed = std::ranges::count(graph_.edges.neighbours(v), u) > 0;
    const std::string fault =
        listed
            ? fmt::format("{0} gives its edge to {1} weight {2}, but {1} gives it less",
                          graph_.ids[u], graph_.ids[v], weight)
            : fmt::format("{0} lists {1} but {1} does not list {0}", graph_.ids[u], graph_.ids[v]);
    const std::string others =
        unmatched.size() == 1
            ? ""
            : fmt::format(" (also {} -> {}{})", graph_.ids[unmatched[1].tail],
                          graph_.ids[unmatched[1].head], unmatched.size() > 2 ? ", and more" : "");
    Lines lines = lines_;
    for (VertexId before = 0; before < u; ++before) next_vertex_line(lines);
    file_.refuse({&ReadOptions::symmetrize}, next_vertex_line(lines).value_or(file_.last_line()),
                 "{}{}; --symmetrize makes both ends agree", fault, others);
  }

  const TextFile& file_;
  const ReadOptions& options_;
  Lines lines_;
  MetisHeader header_;
  Graph graph_;
};

}  // namespace

bool could_be_metis(const TextFile& file) {
  constexpr int kLinesTried = 64;
  std::set<std::size_t> lengths;
  Lines lines = file.lines();
  for (int i = 0; i < kLinesTried; ++i) {
    const auto line = lines.next_data();
    if (!line) break;
    const auto cells = split_row(line->substr(0, 4096), ' ');
    if (!std::ranges::all_of(cells, [](auto c) { return to_whole(c).has_value(); })) return false;
    // As an edge, a header of equal counts would be a loop.
    if (i == 0 && cells.size() == 2 && cells[0] == cells[1]) return true;
    lengths.insert(cells.size());
  }
  return lengths.size() > 1;
}

Graph read_metis(const TextFile& file, const ReadOptions& options, Progress& progress) {
  return MetisReader(file, options).read(progress);
}

}  // namespace wavecut
