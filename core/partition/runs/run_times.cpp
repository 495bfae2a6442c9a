#include "core/partition/runs/run_times.hpp"

#include <algorithm>

namespace wavecut {

void RunTimes::sum_up(const RankStep& all, PartId ranks) {
  for (const Step& step : steps) ms += step.ms;
  if (ms > 0) shares = TimeShares::of(all.compute_ms / ranks / ms, all.send_ms / ranks / ms);
}

RunTimes measured_times(const RankRun& run) {
  RunTimes times;
  std::vector<double> ends(run.rank_count());
  RankStep all;
  double end_before = 0;
  for (std::size_t i = 0; i < run.step_count(); ++i) {
    PartId slowest = 0;
    for (PartId rank = 0; rank < run.rank_count(); ++rank) {
      const RankStep& step = run.ranks[rank].steps[i];
      ends[rank] += step.ms();
      all += step;
      if (step.busy_ms() > run.ranks[slowest].steps[i].busy_ms()) slowest = rank;
    }
    const double end = std::ranges::max(ends);
    times.steps.push_back({end - end_before, slowest});
    end_before = end;
  }
  times.sum_up(all, run.rank_count());
  return times;
}

std::vector<double> step_starts(const RankLog& rank) {
  std::vector<double> starts{0};
  for (const RankStep& step : rank.steps) starts.push_back(starts.back() + step.ms());
  return starts;
}

}  // namespace wavecut
