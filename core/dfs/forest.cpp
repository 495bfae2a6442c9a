#include "core/dfs/forest.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace wavecut {
namespace {

// Parents come before their children. It leaves out whatever does not hang from a root.
std::vector<VertexId> from_the_roots(const Csr& rows, std::span<const VertexId> roots,
                                     std::span<const VertexId> parents,
                                     std::vector<VertexId>& depths) {
  std::vector<VertexId> order;
  for (const VertexId root : roots) {
    if (parents[root] != root) throw Error("the forest is wrong: a root has a parent");
    if (std::exchange(depths[root], 0) == kNoVertex) order.push_back(root);
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    const VertexId u = order[i];
    for (const VertexId v : rows.neighbours(u)) {
      if (parents[v] == kNoVertex)
        throw Error("the forest is wrong: it leaves out a vertex that the roots reach");
      if (parents[v] != u || depths[v] != kNoVertex) continue;
      depths[v] = depths[u] + 1;
      order.push_back(v);
    }
  }
  return order;
}

}  // namespace

std::vector<VertexId> serial_dfs(const Csr& rows, std::span<const VertexId> roots) {
  std::vector<VertexId> parents(rows.vertex_count(), kNoVertex);
  for (const VertexId root : roots) parents[root] = root;
  std::vector<std::pair<VertexId, EdgeId>> stack;
  for (const VertexId root : roots) {
    stack.emplace_back(root, rows.offsets[root]);
    while (!stack.empty()) {
      auto [u, entry] = stack.back();
      const EdgeId end = rows.offsets[u + 1];
      while (entry < end && parents[rows.targets[entry]] != kNoVertex) ++entry;
      if (entry == end) {
        stack.pop_back();
        continue;
      }
      const VertexId v = rows.targets[entry];
      parents[v] = u;
      stack.back().second = entry + 1;
      stack.emplace_back(v, rows.offsets[v]);
    }
  }
  return parents;
}

ForestShape check_forest(const Csr& rows, std::span<const VertexId> roots,
                         std::span<const VertexId> parents) {
  const VertexId n = rows.vertex_count();
  std::vector<VertexId> depths(n, kNoVertex);
  const std::vector<VertexId> order = from_the_roots(rows, roots, parents, depths);
  ForestShape shape{.reached = static_cast<VertexId>(order.size())};
  if (n - std::ranges::count(parents, kNoVertex) != shape.reached)
    throw Error("the forest is wrong: it has a cycle, or an edge that the graph lacks");

  // In preorder, a subtree is the `size` places from its root's.
  struct Subtree {
    VertexId first = 0;
    VertexId size = 1;
  };
  std::vector<Subtree> subtrees(n);
  VertexId placed = 0;
  for (std::size_t i = order.size(); i-- > 0;) {
    Subtree& own = subtrees[order[i]];
    VertexId& taken = depths[order[i]] == 0 ? placed : subtrees[parents[order[i]]].size;
    own.first = std::exchange(taken, taken + own.size);
  }
  for (const VertexId v : order) {
    if (depths[v] > 0) subtrees[v].first += subtrees[parents[v]].first;
    shape.depth = std::max(shape.depth, depths[v]);
  }
  const auto holds = [&](VertexId high, VertexId low) {
    return subtrees[low].first - subtrees[high].first < subtrees[high].size;
  };
  for (VertexId u = 0; u < n; ++u) {
    if (parents[u] == kNoVertex) continue;
    shape.cross_entries += std::ranges::count_if(
        rows.neighbours(u), [&](VertexId v) { return !holds(u, v) && !holds(v, u); });
  }
  return shape;
}

}  // namespace wavecut
