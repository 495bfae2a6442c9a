#include "core/bfs/run.hpp"

namespace wavecut {
namespace {

template <class T>
T total(const std::vector<LevelRecord>& levels, T LevelRecord::* field) {
  T sum = 0;
  for (const LevelRecord& level : levels) sum += level.*field;
  return sum;
}

}  // namespace

VertexId BfsRun::reached() const { return total(levels, &LevelRecord::frontier); }
EdgeId BfsRun::reached_entries() const { return total(levels, &LevelRecord::frontier_edges); }
EdgeId BfsRun::edges_examined() const { return total(levels, &LevelRecord::edges_examined); }

std::vector<Direction> schedule_for(const BfsRun& run, const Rule& rule) {
  std::vector<Direction> schedule;
  schedule.reserve(run.levels.size());
  Wavefront wave = Wavefront::start(run.graph_vertices, run.graph_entries);
  for (const LevelRecord& level : run.levels) {
    wave.advance(schedule.empty() ? Direction::kPush : schedule.back(), level.frontier,
                 level.frontier_edges);
    schedule.push_back(choose_direction(rule, wave));
  }
  return schedule;
}

}  // namespace wavecut
