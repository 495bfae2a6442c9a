#include "core/io/graphs/common.hpp"

#include "core/text.hpp"

namespace wavecut {

void refuse_id(const TextFile& file, std::string_view token, std::uint64_t first,
               std::uint64_t count) {
  const std::uint64_t id = file.whole(token, "a vertex id");
  if (count == 0) file.fail(token, "there is no vertex {}", id);
  const std::string cause = fmt::format("id {} is outside {}..{}", id, first, first + count - 1);
  if (id > 0) file.fail(token, "{}", cause);
  file.refuse({&ReadOptions::zero_based}, token,
              "{}; the file looks zero-based (read it with --zero-based)", cause);
}

VertexId check_size(const TextFile& file, std::string_view where, std::uint64_t vertices,
                    std::uint64_t edges) {
  if (const auto problem = size_problem(vertices, edges)) file.fail(where, "{}", *problem);
  return static_cast<VertexId>(vertices);
}

std::string_view read_counts_row(const TextFile& file, Lines& lines, Notes& notes) {
  constexpr std::size_t kMostTitles = 3;
  const auto first = Lines(lines).next_data();
  if (!first) file.fail(file.last_line(), "the file has no header line");
  for (std::size_t titles = 0; titles <= kMostTitles; ++titles) {
    const auto row = lines.next_data();
    if (!row) break;
    if (to_real(Tokenizer(*row, separator_of(*row)).next())) return *row;
    notes.push_back({skipped_heading(file, *row)});
  }
  file.fail_expecting(*first, "a header line of counts");
}

std::string skipped_heading(const TextFile& file, std::string_view row) {
  return fmt::format("skipped line {}, {}, as a heading", file.line_number(row), excerpt(row));
}

void note_values(Graph& graph, const ReadOptions& options, std::string_view values) {
  graph.has_values = true;
  if (!options.weights)
    graph.notes.push_back(
        {fmt::format("ignored {}; --weights makes weights of them", values), Affects::kScores});
}

void put_first(const Notes& notes, Graph& graph) {
  graph.notes.insert(graph.notes.begin(), notes.begin(), notes.end());
}

void require_both_ends(const TextFile& file, const ReadOptions& options, Graph& graph,
                       const std::function<std::string_view(VertexId, VertexId)>& find) {
  std::erase(graph.notes, Note{kAllArcsReversed});
  if (!graph.directed()) return;
  for (VertexId u = 0; u < graph.vertex_count() && !options.symmetrize; ++u) {
    for (const VertexId v : graph.out.neighbours(u)) {
      if (std::ranges::binary_search(graph.in.neighbours(u), v)) continue;
      file.refuse({&ReadOptions::symmetrize}, find(u, v),
                  "{0} lists {1} but {1} does not list {0}; --symmetrize completes such edges",
                  graph.ids[u], graph.ids[v]);
    }
  }
  graph.notes.push_back(
      {"completed " + counted(graph.edges.entry_count() - graph.out.entry_count(), "one-way edge"),
       Affects::kEverything});
  graph.out = graph.in = {};
}

}  // namespace wavecut
