#include "app/cli/timed_search.hpp"

#include <algorithm>

#include "core/timing.hpp"

namespace wavecut {
namespace {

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
TimedSearch time_search(Document& document, const SearchSettings& settings,
                        const TimingOptions& options) {
  Bfs& bfs = document.bfs(settings.setup);
  if (options.repeat > 0) run_once(bfs, settings, options.stepwise);
  std::vector<BfsRun> runs;
  std::vector<double> times;
  std::vector<Level> first_levels;
  for (unsigned i = 0; i < std::max(options.repeat, 1U); ++i) {
    runs.push_back(run_once(bfs, settings, options.stepwise));
    times.push_back(runs.back().ms);
    if (!options.validate) continue;
    if (i == 0) {
      first_levels = bfs.levels().download();
    } else if (bfs.levels().download() != first_levels) {
      throw Error("the search failed validation: runs 1 and {} found different levels", i + 1);
    }
  }
  std::ranges::sort(runs, {}, &BfsRun::ms);
  BfsRun& run = runs[runs.size() / 2];
  run.ms = median(times);

  if (options.repeat > 0) std::ignore = bfs.tree();
  const Stopwatch watch;
  TimedSearch timed{std::move(run), bfs.tree(), watch.ms()};
  if (options.validate) document.validate(settings, timed.tree);
  return timed;
}

}  // namespace wavecut
