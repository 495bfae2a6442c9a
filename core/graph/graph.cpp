#include "core/graph/graph.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/memory.hpp"
#include "core/text.hpp"

namespace wavecut {

Graph make_graph(VertexIds ids, const EdgeBatches& batches, EdgeKind kind) {
  Graph graph;
  const VertexId n = ids.size();
  graph.ids = std::move(ids);
  graph.edges = build_csr(n, batches, Orientation::kBoth);

  EdgeId kept = graph.edge_count();
  if (kind == EdgeKind::kDirected) {
    Csr out = build_csr(n, batches, Orientation::kForward);
    kept = out.entry_count();
    if (kept < graph.edges.entry_count()) {
      graph.out = std::move(out);
      graph.in = build_csr(n, batches, Orientation::kBackward);
    } else if (kept > 0) {
      graph.notes.emplace_back("every arc has its reverse, so the graph is undirected");
    }
  }

  EdgeId given = 0;
  EdgeId loops = 0;
#pragma omp parallel for reduction(+ : given, loops)
  for (const std::vector<Edge>& batch : batches) {
    given += batch.size();
    loops += std::ranges::count_if(batch, [](Edge e) { return e.tail == e.head; });
  }
  note_dropped(graph, loops, given - loops - kept);
  return graph;
}

void note_dropped(Graph& graph, EdgeId loops, EdgeId repeats) {
  if (loops > 0) graph.notes.push_back("dropped " + counted(loops, "self loop"));
  if (repeats > 0) graph.notes.push_back("merged " + counted(repeats, "duplicate edge"));
}

std::optional<std::string> size_problem(std::uint64_t vertices, std::uint64_t edges) {
  if (vertices == 0) return "the graph has no vertices";
  if (vertices > kMaxVertices) {
    return fmt::format("{} vertices are more than the limit of {}", grouped(vertices),
                       grouped(kMaxVertices));
  }
  // What building the CSR takes at its peak.
  const double needed = 32.0 * static_cast<double>(vertices) + 24.0 * static_cast<double>(edges);
  const std::uint64_t memory = physical_memory();
  if (needed <= static_cast<double>(memory)) return std::nullopt;
  return fmt::format("{} and {} do not fit in this computer's {} of memory",
                     counted(vertices, "vertex", "vertices"), counted(edges, "edge"),
                     bytes_text(memory));
}

}  // namespace wavecut
