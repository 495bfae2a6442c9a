// Balancing without splitting a part: each part on a path hands one vertex to the next.
#pragma once

#include "core/partition/quotas.hpp"

namespace wavecut {

// A move that leaves the vertex's part in one piece.
struct SafeMove {
  VertexId vertex;
  PartId from;
  PartId to;
  Weight weight;
  std::int32_t gain;
  VertexId anchor;  // its only neighbour in `to`, which must then stay; else `kNoVertex`
};

// Along shortest paths from overweight parts to parts with room, no two through one part. They
// lower the excess, and put no part further over its limit.
std::vector<Move> plan_shifts(std::vector<SafeMove> moves, std::span<const WeightSum> weights,
                              const Quotas& quotas);

}  // namespace wavecut
