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
};

using Schedule = std::vector<Direction>;

struct CostTable {
  BfsRun shape;  // any run of the search, for its frontiers
  std::vector<LevelCost> levels;
  double launch_ms = 0;  // what a run takes beyond its levels

  // With its conversion.
  [[nodiscard]] double level_ms(std::size_t level, Direction before, Direction taken) const;
  [[nodiscard]] double level_ms(std::size_t level, const Schedule& schedule) const;
  [[nodiscard]] double total_ms(const Schedule& schedule) const;
  [[nodiscard]] Schedule best_schedule() const;
  // For each level, what `schedule` loses there against the best one. A conversion that a wrong
  // choice causes on the next level counts with that choice.
  [[nodiscard]] std::vector<double> losses(const Schedule& schedule) const;
};

// These are means over the tables.
double predict_ms(std::span<const CostTable> tables, const Rule& rule);
double oracle_ms(std::span<const CostTable> tables);

// Predicted time under Beamer's rule, over a logarithmic grid of both thresholds.
struct ThresholdMap {
  static constexpr int kSide = 41;
  static constexpr double kLeast = 0.1;
  static constexpr double kMost = 10000;

  std::vector<double> ms;  // beta by row, alpha by column
  Rule best;
  double best_ms = 0;

  // At a row or column, or between two.
  static double threshold_at(double index);
};

// `best` is the default rule unless another is clearly faster. Among equals it lies in the middle
// of their region, where it is likeliest to suit other sources too.
ThresholdMap map_thresholds(std::span<const CostTable> tables);

// The tables of one or more searches, and their mean over the thresholds.
struct CostSurvey {
  std::vector<CostTable> tables;
  ThresholdMap map;
};

}  // namespace wavecut
