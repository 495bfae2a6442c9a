#include "core/partition/shifts.hpp"

#include <algorithm>
#include <tuple>

namespace wavecut {

std::vector<Move> plan_shifts(std::vector<SafeMove> moves, std::span<const WeightSum> weights,
                              const Quotas& quotas) {
  std::ranges::sort(moves, {}, [](const SafeMove& move) {
    return std::tuple(move.from, -move.gain, move.vertex, move.to);
  });
  const PartId k = quotas.part_count();
  const auto room = [&](PartId part) {
    return quotas.limits[part] - std::min(weights[part], quotas.limits[part]);
  };
  // A search that fails leaves its parts marked, since the next would fail there too.
  std::vector<bool> marked(k);
  std::vector<const SafeMove*> entered_by(k);
  const auto search = [&](std::vector<PartId>& reached) {
    for (std::size_t i = 0; i < reached.size(); ++i) {
      const SafeMove* in = entered_by[reached[i]];
      for (const SafeMove& out : std::ranges::equal_range(moves, reached[i], {}, &SafeMove::from)) {
        if (marked[out.to] || out.weight == 0) continue;
        if (in != nullptr && (out.vertex == in->anchor || out.weight + room(out.from) < in->weight))
          continue;
        marked[out.to] = true;
        entered_by[out.to] = &out;
        reached.push_back(out.to);
        if (out.weight <= room(out.to)) return true;
      }
    }
    return false;
  };

  std::vector<Move> shifts;
  for (PartId source = 0; source < k; ++source) {
    if (marked[source] || weights[source] <= quotas.limits[source]) continue;
    std::vector<PartId> reached{source};
    marked[source] = true;
    entered_by[source] = nullptr;
    if (!search(reached)) continue;
    for (const PartId part : reached) marked[part] = false;
    for (const SafeMove* move = entered_by[reached.back()]; move != nullptr;
         move = entered_by[move->from]) {
      shifts.push_back({move->vertex, move->to});
      marked[move->from] = marked[move->to] = true;
    }
  }
  return shifts;
}

}  // namespace wavecut
