#include "core/bfs/costs.hpp"

#include <algorithm>
#include <cmath>

#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::array kDirections{Direction::kPush, Direction::kPull};

// Differences below this share are noise.
constexpr double kTie = 1.005;

Rule rule_at(int cell) {
  const auto place = std::div(cell, ThresholdMap::kSide);
  return {.alpha = two_digits(ThresholdMap::threshold_at(place.rem)),
          .beta = two_digits(ThresholdMap::threshold_at(place.quot))};
}

int middle_of_best(const std::vector<double>& ms) {
  const double least = std::ranges::min(ms);
  const auto place = [](int cell) { return std::div(cell, ThresholdMap::kSide); };
  std::vector<int> best;
  double row = 0;
  double column = 0;
  for (int cell = 0; cell < std::ssize(ms); ++cell) {
    if (ms[cell] > least * kTie) continue;
    best.push_back(cell);
    row += place(cell).quot;
    column += place(cell).rem;
  }
  const auto count = static_cast<double>(best.size());
  return std::ranges::min(best, {}, [&](int cell) {
    return std::hypot(place(cell).quot - row / count, place(cell).rem - column / count);
  });
}

}  // namespace

double CostTable::level_ms(std::size_t level, Direction before, Direction taken) const {
  const LevelCost& cost = levels[level];
  if (taken == Direction::kPull) return cost.pull + cost.bitmap;
  return cost.push + (before == Direction::kPull ? cost.queue_after_pull : cost.queue_after_push);
}

double CostTable::level_ms(std::size_t level, const Schedule& schedule) const {
  return level_ms(level, level == 0 ? Direction::kPush : schedule[level - 1], schedule[level]);
}

double CostTable::total_ms(const Schedule& schedule) const {
  double total = launch_ms;
  for (std::size_t level = 0; level < levels.size(); ++level) total += level_ms(level, schedule);
  return total;
}

Schedule CostTable::best_schedule() const {
  // The least time from each level to the end, by the direction of the level before.
  std::vector<std::array<double, 2>> rest(levels.size() + 1, {0, 0});
  const auto time_if = [&](std::size_t level, Direction before) {
    return [&, level, before](Direction taken) {
      return level_ms(level, before, taken) + rest[level + 1][static_cast<std::size_t>(taken)];
    };
  };
  for (std::size_t level = levels.size(); level-- > 0;) {
    for (const Direction before : kDirections) {
      const auto time = time_if(level, before);
      rest[level][static_cast<std::size_t>(before)] =
          std::min(time(Direction::kPush), time(Direction::kPull));
    }
  }
  Schedule schedule;
  for (std::size_t level = 0; level < levels.size(); ++level) {
    schedule.push_back(std::ranges::min(
        kDirections, {}, time_if(level, level == 0 ? Direction::kPush : schedule.back())));
  }
  return schedule;
}

std::vector<double> CostTable::losses(const Schedule& schedule) const {
  const Schedule best = best_schedule();
  std::vector<double> lost(levels.size(), 0);
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const std::size_t to_blame = schedule[level] == best[level] && level > 0 ? level - 1 : level;
    lost[to_blame] += level_ms(level, schedule) - level_ms(level, best);
  }
  return lost;
}

double predict_ms(std::span<const CostTable> tables, const Rule& rule) {
  double sum = 0;
  for (const CostTable& table : tables) sum += table.total_ms(schedule_for(table.shape, {rule}));
  return sum / static_cast<double>(tables.size());
}

double oracle_ms(std::span<const CostTable> tables) {
  double sum = 0;
  for (const CostTable& table : tables) sum += table.total_ms(table.best_schedule());
  return sum / static_cast<double>(tables.size());
}

double ThresholdMap::threshold_at(double index) {
  return kLeast * std::pow(kMost / kLeast, index / (kSide - 1));
}

ThresholdMap map_thresholds(std::span<const CostTable> tables) {
  ThresholdMap map;
  map.ms.resize(ThresholdMap::kSide * ThresholdMap::kSide);
  run_tasks(map.ms.size(), [&](std::size_t cell) {
    map.ms[cell] = predict_ms(tables, rule_at(static_cast<int>(cell)));
  });
  const int cell = middle_of_best(map.ms);
  if (predict_ms(tables, map.best) > map.ms[cell] * kTie) map.best = rule_at(cell);
  map.best_ms = predict_ms(tables, map.best);
  return map;
}

}  // namespace wavecut
