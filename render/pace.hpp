// How much of a picture to draw in one frame, learnt from the frames before.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "core/types.hpp"

namespace wavecut {

// Costs are in pixels of line.
class Pace {
 public:
  // Where even a tiny batch outlasts a frame, as on a card that is shared with another program,
  // the measured rate falls without end. No picture takes more frames than this.
  static constexpr std::size_t kMostFrames = 400;

  explicit Pace(double first_cost_per_ms) : cost_per_ms_(first_cost_per_ms) {}

  [[nodiscard]] double cost_within(double ms) const { return cost_per_ms_ * ms; }

  // How many of a picture's `pieces` to draw in about `ms`.
  [[nodiscard]] std::size_t batch(std::size_t pieces, double cost_of_each, double ms) const {
    return std::max(static_cast<std::size_t>(cost_within(ms) / cost_of_each) + 1,
                    ceil_div(pieces, kMostFrames));
  }

  void learn(double cost, double ms) { cost_per_ms_ = std::sqrt(cost_per_ms_ * cost / ms); }

 private:
  double cost_per_ms_;
};

}  // namespace wavecut
