#include "engine/search/timed_search.hpp"

#include <algorithm>
#include <cmath>

#include "core/timing.hpp"

namespace wavecut {
namespace {

// Over all runs. The levels that are reported are those of the kept run nearest to the median.
constexpr std::size_t kMostLevelsKept = 1 << 20;

const BfsRun& run_once(Bfs& bfs, const SearchSettings& settings, bool stepwise) {
  if (!stepwise) return bfs.run(settings.sources, settings.plan);
  bfs.start(settings.sources);
  while (bfs.step(settings.plan)) {
  }
  return bfs.record();
}

}  // namespace

// Graph500's checks read the whole graph, which would empty the caches between runs. So they are
// applied to the last run, and every other must have found the same levels.
TimedSearch time_search(Engine& engine, const SearchSettings& settings,
                        const TimingOptions& options) {
  Bfs& bfs = engine.bfs(settings.setup);
  if (options.repeat > 0) run_once(bfs, settings, options.stepwise);
  std::vector<BfsRun> runs;
  std::vector<double> times;
  std::vector<Level> first_levels;
  for (unsigned i = 0; i < std::max(options.repeat, 1U); ++i) {
    const BfsRun& run = run_once(bfs, settings, options.stepwise);
    times.push_back(run.ms);
    if (runs.empty() || (runs.size() + 1) * run.levels.size() <= kMostLevelsKept)
      runs.push_back(run);
    if (!options.validate) continue;
    if (i == 0) {
      first_levels = bfs.levels().download();
    } else if (bfs.levels().download() != first_levels) {
      throw Error("the search failed validation: runs 1 and {} found different levels", i + 1);
    }
  }
  const double ms = median(times);
  BfsRun& run =
      *std::ranges::min_element(runs, {}, [&](const BfsRun& r) { return std::abs(r.ms - ms); });
  run.ms = ms;

  if (options.repeat > 0) std::ignore = bfs.tree();
  const Stopwatch watch;
  TimedSearch timed{std::move(run), bfs.tree(), watch.ms()};
  if (options.validate) validate_search(engine.graph(), settings, timed.tree);
  return timed;
}

}  // namespace wavecut
