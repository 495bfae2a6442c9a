// The record of a search: a row for each level.
#pragma once

#include <vector>

#include "core/bfs/rule.hpp"

namespace wavecut {

// Expanding the frontier of one level into the next.
struct LevelRecord {
  VertexId frontier = 0;
  Direction direction = Direction::kPush;
  EdgeId frontier_edges = 0;
  EdgeId edges_examined = 0;
  double ms = 0;          // the whole level
  double convert_ms = 0;  // the share of `ms` that turned a bitmap into a queue
};

struct BfsRun {
  VertexId graph_vertices = 0;
  EdgeId graph_entries = 0;
  std::vector<LevelRecord> levels;  // from the sources to the last that is not empty
  double ms = 0;                    // wall clock, from launch until the host knows it has ended
  double reset_ms = 0;              // clearing the arrays beforehand

  [[nodiscard]] VertexId reached() const;
  [[nodiscard]] EdgeId reached_entries() const;
  [[nodiscard]] EdgeId edges_examined() const;
};

// The direction that `rule` takes at each level. Frontiers don't depend on direction, so one run
// answers for every rule.
std::vector<Direction> schedule_for(const BfsRun& run, const Rule& rule);

}  // namespace wavecut
