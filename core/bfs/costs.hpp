// What push and pull cost on every level of one search. Frontiers don't depend on direction, so
// the time of any schedule, the best schedule and the best thresholds all follow from this table.
#pragma once

#include <span>

#include "core/bfs/run.hpp"

namespace wavecut {

// In milliseconds. Conversions depend on the level before.
struct LevelCost {
  double push = 0;
  double pull = 0;
  double queue_after_pull = 0;  // making the queue that push needs
  double queue_after_push = 0;  // the same, where a large push left a bitmap
  double bitmap = 0;            // making the bitmap that pull needs
  bool pull_estimated =
      false;  // `pull`, `bitmap` and the next level's `queue_after_pull` are interpolated
  float push_margin = 0;
  float pull_margin = 0;
};

using Schedule = std::vector<Direction>;

struct CostTable {
  BfsRun shape;  // any run of the search, for its frontiers
  std::vector<LevelCost> levels;
  double launch_ms = 0;      // what a run takes beyond its levels
  double spread = 0;         // the share by which a total may be off
  bool follows_gap = false;  // whose form of Beamer's rule differs from ours

  [[nodiscard]] Schedule schedule(const Plan& plan) const;

  // With its conversion.
  [[nodiscard]] double level_ms(std::size_t level, Direction before, Direction taken) const;
  [[nodiscard]] double level_ms(std::size_t level, const Schedule& schedule) const;
  [[nodiscard]] double total_ms(const Schedule& schedule) const;

  [[nodiscard]] Schedule best_schedule() const;
  // What each choice of `schedule` loses, if all later ones were the best. None is negative, and
  // they add up to the difference from the best schedule.
  [[nodiscard]] std::vector<double> losses(const Schedule& schedule) const;
};

// These are means over the tables.
double predict_ms(std::span<const CostTable> tables, const Rule& rule);
double oracle_ms(std::span<const CostTable> tables);

double spread_of(std::span<const CostTable> tables);

// Times that are more uncertain than this share tell nothing.
inline constexpr double kBusySpread = 0.15;

// Whether other work on the machine has spoiled the tables or a real run of `plan`: they are too
// uncertain, or contradict each other.
bool too_busy(std::span<const CostTable> tables, const Plan& plan, const Measurement& real);

}  // namespace wavecut
