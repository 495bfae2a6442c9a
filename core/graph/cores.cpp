#include "core/graph/cores.hpp"

#include <algorithm>
#include <numeric>

namespace wavecut {

std::vector<VertexId> core_numbers(const Csr& edges, const Progress& progress) {
  std::vector<VertexId> left(edges.vertex_count());
  std::iota(left.begin(), left.end(), 0);
  // Of those that are left, the neighbours that are; of the others, the core number.
  std::vector<VertexId> numbers(left.size());
  std::ranges::transform(left, numbers.begin(), [&](VertexId v) { return edges.degree(v); });
  for (VertexId k = 0; !left.empty(); ++k) {
    std::vector<VertexId> removed;
    std::ranges::copy_if(left, std::back_inserter(removed),
                         [&](VertexId v) { return numbers[v] == k; });
    for (std::size_t i = 0; i < removed.size(); ++i) {
      if (i % 4096 == 0) progress.check();
      for (const VertexId u : edges.neighbours(removed[i])) {
        if (numbers[u] <= k) continue;
        if (--numbers[u] == k) removed.push_back(u);
      }
    }
    std::erase_if(left, [&](VertexId v) { return numbers[v] == k; });
  }
  return numbers;
}

}  // namespace wavecut
