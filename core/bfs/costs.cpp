#include "core/bfs/costs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace wavecut {
namespace {

constexpr std::array kDirections{Direction::kPush, Direction::kPull};

// The least time from a level to the end, if the level goes one way.
class TimeToEnd {
 public:
  explicit TimeToEnd(const CostTable& table)
      : table_(table), rest_(table.levels.size() + 1, {0, 0}) {
    for (std::size_t level = table.levels.size(); level-- > 0;) {
      for (const Direction before : kDirections)
        rest_[level][static_cast<std::size_t>(before)] = ms(level, before, best(level, before));
    }
  }

  [[nodiscard]] double ms(std::size_t level, Direction before, Direction taken) const {
    return table_.level_ms(level, before, taken) +
           rest_[level + 1][static_cast<std::size_t>(taken)];
  }

  [[nodiscard]] Direction best(std::size_t level, Direction before) const {
    return std::ranges::min(kDirections, {},
                            [&](Direction taken) { return ms(level, before, taken); });
  }

 private:
  const CostTable& table_;
  std::vector<std::array<double, 2>> rest_;  // by level, and by the direction of the one before
};

template <class Value>
double mean_over(std::span<const CostTable> tables, Value value) {
  double sum = 0;
  for (const CostTable& table : tables) sum += value(table);
  return sum / static_cast<double>(tables.size());
}

double planned_ms(std::span<const CostTable> tables, const Plan& plan) {
  return mean_over(tables,
                   [&](const CostTable& table) { return table.total_ms(table.schedule(plan)); });
}

}  // namespace

// GAP asks for no growth, and has whole thresholds. It counts only the edges that it has pushed as
// explored, and does not know the frontier's edges after a pull.
Schedule CostTable::schedule(const Plan& plan) const {
  if (!follows_gap || plan.rule.policy != Policy::kBeamer) return schedule_for(shape, plan);
  const auto divided = [](double count, double threshold) {
    return std::floor(count / std::max(std::floor(threshold), 1.0));
  };
  Schedule taken;
  auto unexplored = static_cast<double>(shape.graph_entries);
  for (std::size_t i = 0; i < shape.levels.size(); ++i) {
    const LevelRecord& level = shape.levels[i];
    const bool pulled = i > 0 && taken.back() == Direction::kPull;
    const double edges = pulled ? 1 : static_cast<double>(level.frontier_edges);
    const bool pulls =
        (pulled && (level.frontier >= shape.levels[i - 1].frontier ||
                    level.frontier > divided(shape.graph_vertices, plan.rule.beta))) ||
        edges > divided(unexplored, plan.rule.alpha);
    taken.push_back((i < plan.forced.size() ? plan.forced[i] : std::nullopt)
                        .value_or(pulls ? Direction::kPull : Direction::kPush));
    if (taken.back() == Direction::kPush) unexplored -= edges;
  }
  return taken;
}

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
  const TimeToEnd rest(*this);
  Schedule schedule;
  for (std::size_t level = 0; level < levels.size(); ++level)
    schedule.push_back(rest.best(level, level == 0 ? Direction::kPush : schedule.back()));
  return schedule;
}

std::vector<double> CostTable::losses(const Schedule& schedule) const {
  const TimeToEnd rest(*this);
  std::vector<double> lost;
  for (std::size_t level = 0; level < levels.size(); ++level) {
    const Direction before = level == 0 ? Direction::kPush : schedule[level - 1];
    lost.push_back(rest.ms(level, before, schedule[level]) -
                   rest.ms(level, before, rest.best(level, before)));
  }
  return lost;
}

double predict_ms(std::span<const CostTable> tables, const Rule& rule) {
  return planned_ms(tables, {rule});
}

double oracle_ms(std::span<const CostTable> tables) {
  return mean_over(tables,
                   [](const CostTable& table) { return table.total_ms(table.best_schedule()); });
}

double spread_of(std::span<const CostTable> tables) {
  return mean_over(tables, [](const CostTable& table) { return table.spread; });
}

bool too_busy(std::span<const CostTable> tables, const Plan& plan, const Measurement& real) {
  constexpr double kShortestMs = 0.01;  // a shorter search varies on any machine
  constexpr double kContradiction = 2;
  const double predicted_ms = planned_ms(tables, plan);
  const auto [least, most] = std::minmax(predicted_ms, real.value);
  return most > kShortestMs && (std::max(spread_of(tables), real.spread()) > kBusySpread ||
                                most > kContradiction * least);
}

}  // namespace wavecut
