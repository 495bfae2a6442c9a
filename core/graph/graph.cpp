#include "core/graph/graph.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/error.hpp"
#include "core/graph/edge_values.hpp"
#include "core/io/text/tokens.hpp"
#include "core/memory.hpp"
#include "core/text.hpp"

namespace wavecut {

Graph make_graph(VertexIds ids, EdgeBatches batches, EdgeKind kind, const EdgeValues& values) {
  EdgeId given = 0;
  EdgeId loops = 0;
#pragma omp parallel for reduction(+ : given, loops)
  for (const std::vector<Edge>& batch : batches) {
    given += batch.size();
    loops += std::ranges::count_if(batch, [](Edge e) { return e.tail == e.head; });
  }

  Graph graph;
  const VertexId n = ids.size();
  graph.ids = std::move(ids);
  const EdgeBatches valued = values.empty() ? EdgeBatches() : batches;
  const bool arcs = kind == EdgeKind::kDirected;
  graph.edges = build_csr(n, std::move(batches), arcs ? Orientation::kForward : Orientation::kBoth);
  const EdgeId kept = arcs ? graph.edges.entry_count() : graph.edge_count();
  if (arcs && kept > 0) {
    if (Csr in = transpose(graph.edges, n); in == graph.edges) {
      graph.notes.push_back({kAllArcsReversed});
    } else {
      graph.in = std::move(in);
      graph.out = std::move(graph.edges);
      graph.edges = unite(graph.out, graph.in);
    }
  }
  note_dropped(graph.notes, loops, given - loops - kept);
  if (!values.empty()) weigh_edges(graph, valued, values, kind);
  return graph;
}

VertexId find_vertex(const Graph& graph, std::string_view text) {
  text = trimmed(text);
  if (const auto v = graph.ids.find(text)) return *v;
  const auto labelled = text.empty() ? 0 : std::ranges::count(graph.labels, text);
  if (labelled == 0) throw Error("the graph has no vertex '{}'; {}", text, graph.ids.describe());
  const auto v =
      static_cast<VertexId>(std::ranges::find(graph.labels, text) - graph.labels.begin());
  if (labelled > 1)
    throw Error("{} vertices have the label '{}'; give an id, such as {}", labelled, text,
                graph.ids[v]);
  return v;
}

void note_dropped(Notes& notes, EdgeId loops, EdgeId repeats) {
  if (loops > 0) notes.push_back({"dropped " + counted(loops, "self loop")});
  if (repeats > 0)
    notes.push_back({"merged " + counted(repeats, "duplicate edge"), Affects::kScores});
}

std::optional<std::string> size_problem(std::uint64_t vertices, std::uint64_t edges) {
  if (vertices == 0) return "the graph has no vertices";
  if (vertices > kMaxVertices) {
    return fmt::format("{} vertices are more than the limit of {}", grouped(vertices),
                       grouped(kMaxVertices));
  }
  // What building the CSR takes at its peak.
  const double needed = 32.0 * static_cast<double>(vertices) + 24.0 * static_cast<double>(edges);
  const MemoryLimit memory = memory_limit();
  if (needed <= static_cast<double>(memory.bytes)) return std::nullopt;
  return fmt::format("{} and {} do not fit in {}", counted(vertices, "vertex", "vertices"),
                     counted(edges, "edge"), memory.text());
}

}  // namespace wavecut
