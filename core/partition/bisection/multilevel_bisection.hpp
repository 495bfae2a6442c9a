// Halving a small graph on the host (Karypis and Kumar, 1998): heavy-edge matching, greedy growing,
// and Fiduccia–Mattheyses on the way back.
#pragma once

#include "core/partition/bisection/recursion.hpp"
#include "core/random.hpp"

namespace wavecut {

// Lower is better.
struct Merit {
  double off_balance;
  Gain cut;

  friend auto operator<=>(const Merit&, const Merit&) = default;
};

struct Halves {
  Sides sides;
  Merit merit;
};

// The left side should weigh `left_target`.
Halves bisect_by_levels(const WeightedGraph& graph, double left_target, Random& random);

}  // namespace wavecut
