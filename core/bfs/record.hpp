// A search as anyone could have made it: each vertex's level, and a row of figures for each level.
#pragma once

#include "core/bfs/run.hpp"

namespace wavecut {

struct SearchRecord {
  // Raised when its file gains a key, or one changes its meaning.
  static constexpr int kFormatVersion = 1;

  std::vector<Level> levels;  // `kUnreached` where it did not get to; those at 0 are the sources
  BfsRun run;                 // what follows from `levels` need not be filled in
};

}  // namespace wavecut
