// A parallel depth-first search, checked, and timed beside the serial one.
#pragma once

#include "core/dfs/forest.hpp"
#include "engine/engine.hpp"
#include "kernels/dfs/stealing.hpp"

namespace wavecut {

struct DepthFirstSearch {
  // One of the equal stretches of its time.
  struct Slice {
    double busy = 0;  // workers, on average
    std::size_t steals = 0;
  };

  StealingRun run;  // the last one, with the median time
  double serial_ms;
  ForestShape shape;
  std::optional<EdgeId> cross_edges{};  // not along arcs, where a serial search has them too
  std::size_t steals = 0;
  double idle = 1;  // the share of all workers' time
  double slice_ms = 0;
  std::vector<Slice> slices{};
};

struct DfsOptions {
  unsigned workers = 0;  // these two as for `search_by_stealing`
  float most_ms = kNoTimeLimit;
  unsigned repeat = 0;  // 0 runs once, without a warm-up
};

// It takes the sources and the direction of `settings`. Throws if a forest is wrong.
DepthFirstSearch search_depth_first(const Engine& engine, const SearchSettings& settings,
                                    const DfsOptions& options, Progress& progress);

}  // namespace wavecut
