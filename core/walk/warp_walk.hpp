// A search as a GPU kernel's warps take it, one step of one warp at a time. Lanes of one step that
// reach the same new vertex race for it, and the lowest wins. On a GPU, other warps join in.
#pragma once

#include "core/bfs/variants.hpp"
#include "core/bfs/warp_step.hpp"
#include "core/walk/walk.hpp"

namespace wavecut {

struct WarpTally {
  std::size_t steps = 0;
  std::size_t busy_lanes = 0;
  std::size_t sectors = 0;
  std::size_t races_lost = 0;

  void add(const WarpStep& step);
  [[nodiscard]] double lanes_busy() const;
  [[nodiscard]] double sectors_per_step() const;
};

struct WarpWalk {
  Walk walk;
  std::vector<WarpStep> steps{};  // for each step; all idle on one that starts a level
  WarpTally tally{};
};

// `steps` is the kernel's schedule, without claims.
WarpWalk walk_warps(const Graph& graph, const BfsSetup& setup, const Sources& sources,
                    std::span<const Direction> schedule, std::span<const WarpStep> steps);

}  // namespace wavecut
