// Which part of one partition has become which of another.
#pragma once

#include <vector>

#include "core/types.hpp"

namespace wavecut {

// The vertices that two parts have in common.
struct Overlap {
  PartId before;
  PartId after;
  VertexId vertices;

  friend bool operator==(const Overlap&, const Overlap&) = default;
};

// Each list gives a part's match in the other partition, or `kNoPart`.
struct Matching {
  std::vector<PartId> of_before;
  std::vector<PartId> of_after;
};

// Pairs parts off, largest overlap first. Parts left over pair in order, while both sides have any.
Matching match_parts(std::vector<Overlap> overlaps, PartId parts_before, PartId parts_after);

// The vertices whose part is not the match of their former one.
struct Migration {
  VertexId vertices = 0;
  WeightSum cost = 0;  // their summed size

  friend bool operator==(const Migration&, const Migration&) = default;
};

}  // namespace wavecut
