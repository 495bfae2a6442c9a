#include "core/partition/repair.hpp"

#include <algorithm>

namespace wavecut {

PartId best_home(const Csr& edges, const Partition& partition, VertexId vertex) {
  const PartId own = partition.parts[vertex];
  std::vector<EdgeId> shared(partition.part_count);
  std::vector<bool> seen(partition.parts.size());
  std::vector piece{vertex};
  seen[vertex] = true;
  for (std::size_t i = 0; i < piece.size(); ++i) {
    for (const VertexId v : edges.neighbours(piece[i])) {
      if (partition.parts[v] != own) {
        ++shared[partition.parts[v]];
      } else if (!seen[v]) {
        seen[v] = true;
        piece.push_back(v);
      }
    }
  }
  const auto most = std::ranges::max_element(shared);
  return *most == 0 ? own : static_cast<PartId>(most - shared.begin());
}

}  // namespace wavecut
