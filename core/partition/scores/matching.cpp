#include "core/partition/scores/matching.hpp"

#include <algorithm>

namespace wavecut {

Matching match_parts(std::vector<Overlap> overlaps, PartId parts_before, PartId parts_after) {
  Matching matching{std::vector(parts_before, kNoPart), std::vector(parts_after, kNoPart)};
  const auto pair_if_free = [&](PartId before, PartId after) {
    if (matching.of_before[before] != kNoPart || matching.of_after[after] != kNoPart) return;
    matching.of_before[before] = after;
    matching.of_after[after] = before;
  };
  std::ranges::stable_sort(overlaps, std::greater{}, &Overlap::vertices);
  for (const Overlap& overlap : overlaps) pair_if_free(overlap.before, overlap.after);
  for (PartId before = 0, after = 0; before < parts_before && after < parts_after;) {
    pair_if_free(before, after);
    ++(matching.of_before[before] != kNoPart ? before : after);
  }
  return matching;
}

}  // namespace wavecut
