#include "core/bfs/validate.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wavecut {

BfsTree serial_bfs(const Csr& forward, std::span<const VertexId> sources) {
  BfsTree tree{std::vector(forward.vertex_count(), kUnreached),
               std::vector(forward.vertex_count(), kNoVertex)};
  std::vector<VertexId> queue;
  for (const VertexId source : sources) {
    tree.levels[source] = 0;
    tree.parents[source] = source;
    queue.push_back(source);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const VertexId u = queue[next];
    for (const VertexId v : forward.neighbours(u)) {
      if (tree.levels[v] == kUnreached) {
        tree.levels[v] = tree.levels[u] + 1;
        queue.push_back(v);
      }
      if (tree.levels[v] == tree.levels[u] + 1) tree.parents[v] = std::min(tree.parents[v], u);
    }
  }
  return tree;
}

// Levels that fall by one along every parent link also rule out cycles, and edges that never skip
// a level also prove that the tree spans all that can be reached.
std::optional<std::string> find_bfs_fault(const Csr& forward, const VertexIds& ids,
                                          std::span<const VertexId> sources, const BfsTree& tree) {
  const VertexId n = forward.vertex_count();
  const auto& levels = tree.levels;
  const auto& parents = tree.parents;
  if (levels.size() != n || parents.size() != n) return "the result has the wrong length";

  // Only a vertex's parent writes its flag.
  std::vector<std::uint8_t> has_parent_edge(n, 0);
  VertexId skipping = kNoVertex;
#pragma omp parallel for schedule(dynamic, 1024) reduction(min : skipping)
  for (VertexId u = 0; u < n; ++u) {
    if (levels[u] == kUnreached) continue;
    for (const VertexId v : forward.neighbours(u)) {
      if (levels[v] > levels[u] + 1) skipping = std::min(skipping, u);
      if (levels[v] == levels[u] + 1 && parents[v] == u) has_parent_edge[v] = 1;
    }
  }
  if (skipping != kNoVertex) {
    return fmt::format("vertex {} has a neighbour that is unreached or over one level deeper",
                       ids[skipping]);
  }
  for (const VertexId source : sources) {
    if (levels[source] != 0 || parents[source] != source) {
      return fmt::format("source {} is not a root at level 0", ids[source]);
    }
    has_parent_edge[source] = 1;
  }
  for (VertexId v = 0; v < n; ++v) {
    if (levels[v] == kUnreached && parents[v] != kNoVertex) {
      return fmt::format("vertex {} is unreached but has a parent", ids[v]);
    }
    if (levels[v] != kUnreached && has_parent_edge[v] == 0) {
      return fmt::format("vertex {} has no edge from a parent one level above", ids[v]);
    }
  }
  return std::nullopt;
}

}  // namespace wavecut
