// How long a run's steps take over all its ranks, whether they are measured or modelled.
#pragma once

#include "core/partition/runs/rank_run.hpp"

namespace wavecut {

struct RunTimes {
  struct Step {
    double ms = 0;
    PartId slowest = 0;  // the rank that computes and sends the longest
  };

  std::vector<Step> steps;
  double ms = 0;
  TimeShares shares;

  // `all` is the sum over the ranks and steps.
  void sum_up(const RankStep& all, PartId ranks);
};

// A step ends when its last rank has finished it.
RunTimes measured_times(const RankRun& run);

// When a rank starts each step, and then when it ends. All ranks start at 0, after a barrier.
std::vector<double> step_starts(const RankLog& rank);

}  // namespace wavecut
