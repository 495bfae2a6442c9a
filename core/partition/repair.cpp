#include "core/partition/repair.hpp"

#include <algorithm>
#include <map>

namespace wavecut {

std::vector<Move> homes_of_strays(const Csr& edges, const Partition& partition, PartId part) {
  std::vector<bool> seen(partition.parts.size());
  std::vector<Move> strays;
  std::vector<Move> largest;
  for (VertexId first = 0; first < seen.size(); ++first) {
    if (seen[first] || partition.parts[first] != part) continue;
    seen[first] = true;
    std::vector<Move> piece{{first, kNoPart}};
    std::map<PartId, EdgeId> shared{{kNoPart, 0}};
    for (std::size_t i = 0; i < piece.size(); ++i) {
      for (const VertexId v : edges.neighbours(piece[i].vertex)) {
        if (partition.parts[v] != part) {
          ++shared[partition.parts[v]];
        } else if (!seen[v]) {
          seen[v] = true;
          piece.push_back({v, kNoPart});
        }
      }
    }
    const PartId home =
        std::ranges::max_element(shared, {}, [](const auto& entry) { return entry.second; })->first;
    for (Move& move : piece) move.to = home;
    if (piece.size() > largest.size()) piece.swap(largest);
    if (!piece.empty() && piece.front().to != kNoPart)
      strays.insert(strays.end(), piece.begin(), piece.end());
  }
  std::ranges::sort(strays, {}, &Move::vertex);
  return strays;
}

}  // namespace wavecut
