#include "core/graph/rcm.hpp"

#include <algorithm>

namespace wavecut {
namespace {

// Appends `start`'s component breadth first, each vertex's new neighbours by rising degree.
void append_component(const Csr& edges, VertexId start, std::vector<bool>& placed,
                      std::vector<VertexId>& order) {
  placed[start] = true;
  order.push_back(start);
  for (std::size_t next = order.size() - 1; next < order.size(); ++next) {
    const std::ptrdiff_t first_new = std::ssize(order);
    for (const VertexId v : edges.neighbours(order[next])) {
      if (!placed[v]) order.push_back(v);
      placed[v] = true;
    }
    std::ranges::sort(order.begin() + first_new, order.end(), {},
                      [&](VertexId v) { return std::pair(edges.degree(v), v); });
  }
}

}  // namespace

std::vector<VertexId> reverse_cuthill_mckee(const Csr& edges) {
  std::vector<VertexId> order;
  std::vector<bool> placed(edges.vertex_count(), false);
  for (VertexId v = 0; v < edges.vertex_count(); ++v) {
    if (placed[v]) continue;
    // A trial search ends on the component's rim, from where the levels are narrow.
    const std::size_t begin = order.size();
    append_component(edges, v, placed, order);
    const VertexId rim = order.back();
    for (; order.size() > begin; order.pop_back()) placed[order.back()] = false;
    append_component(edges, rim, placed, order);
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace wavecut
