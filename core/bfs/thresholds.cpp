#include "core/bfs/thresholds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

using Map = ThresholdMap;

// Even on a quiet machine, a smaller share is noise.
constexpr double kLeastNoise = 0.005;
// A smaller gain is not worth a change of thresholds, and may not last until the next run.
constexpr double kLeastGain = 0.02;

double threshold_in(int index) { return two_digits(Map::threshold_at(index)); }

int index_near(double threshold) {
  return static_cast<int>(std::lround((Map::kSide - 1) * std::log(threshold / Map::kLeast) /
                                      std::log(Map::kMost / Map::kLeast)));
}

struct Stretch {
  int first;
  int last;
};

// The cell of `good` ones that is nearest to their centre.
std::div_t middle_of(const std::vector<bool>& good) {
  std::vector<std::div_t> places;
  double row = 0;
  double column = 0;
  for (int cell = 0; cell < std::ssize(good); ++cell) {
    if (!good[cell]) continue;
    places.push_back(std::div(cell, Map::kSide));
    row += places.back().quot;
    column += places.back().rem;
  }
  const auto count = static_cast<double>(places.size());
  return std::ranges::min(places, {}, [&](std::div_t place) {
    return std::hypot(place.quot - row / count, place.rem - column / count);
  });
}

// Grows a rectangle of `good` cells from one, a side at a time.
void find_ranges(const std::vector<bool>& good, std::div_t start, Map& map) {
  const auto all_good = [&](Stretch rows, Stretch columns) {
    if (std::min(rows.first, columns.first) < 0 || std::max(rows.last, columns.last) >= Map::kSide)
      return false;
    for (int row = rows.first; row <= rows.last; ++row) {
      for (int column = columns.first; column <= columns.last; ++column) {
        if (!good[row * Map::kSide + column]) return false;
      }
    }
    return true;
  };
  Stretch rows{start.quot, start.quot};
  Stretch columns{start.rem, start.rem};
  for (int round = 0; round < Map::kSide; ++round) {
    if (all_good(rows, {columns.first - 1, columns.first - 1})) --columns.first;
    if (all_good(rows, {columns.last + 1, columns.last + 1})) ++columns.last;
    if (all_good({rows.first - 1, rows.first - 1}, columns)) --rows.first;
    if (all_good({rows.last + 1, rows.last + 1}, columns)) ++rows.last;
  }
  map.alphas = {threshold_in(columns.first), threshold_in(columns.last)};
  map.betas = {threshold_in(rows.first), threshold_in(rows.last)};
}

// The default if it is in the range. Else as round as can be, and whole, which GAP's must be.
double round_value(Limits range, double usual) {
  const auto within = [&](double value) { return value >= range.low && value <= range.high; };
  if (within(usual)) return usual;
  const double middle = std::max(std::sqrt(range.low * range.high), std::min(1.0, range.high));
  const double unit = std::pow(10, std::floor(std::log10(middle)));
  const double digit = middle / unit;
  const double step = digit < 1.4 ? 1 : (digit < 3.2 ? 2 : (digit < 7.1 ? 5 : 10));
  for (const double value : {step * unit, std::round(digit) * unit, std::round(middle)}) {
    if (within(value)) return two_digits(value);
  }
  return two_digits(middle);
}

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

}  // namespace

double ThresholdMap::threshold_at(double index) {
  return kLeast * std::pow(kMost / kLeast, index / (kSide - 1));
}

ThresholdMap map_thresholds(std::span<const CostTable> tables) {
  ThresholdMap map;
  const auto rule_at = [](std::div_t place) {
    return Rule{.alpha = threshold_in(place.rem), .beta = threshold_in(place.quot)};
  };
  map.ms.resize(Map::kSide * Map::kSide);
  run_tasks(map.ms.size(), [&](std::size_t cell) {
    map.ms[cell] = predict_ms(tables, rule_at(std::div(static_cast<int>(cell), Map::kSide)));
  });
  const double good_ms =
      std::ranges::min(map.ms) * (1 + std::clamp(spread_of(tables), kLeastNoise, kBusySpread));
  std::vector<bool> good(map.ms.size());
  for (std::size_t cell = 0; cell < good.size(); ++cell) good[cell] = map.ms[cell] <= good_ms;
  const Rule usual;
  const std::div_t middle = middle_of(good);
  const std::div_t nearest =
      std::div(index_near(usual.beta) * Map::kSide + index_near(usual.alpha), Map::kSide);
  const bool usual_is_good =
      predict_ms(tables, usual) <= good_ms && good[nearest.quot * Map::kSide + nearest.rem];
  find_ranges(good, usual_is_good ? nearest : middle, map);
  const Rule round{.alpha = round_value(map.alphas, usual.alpha),
                   .beta = round_value(map.betas, usual.beta)};
  for (const Rule& rule : {usual, round, rule_at(middle)}) {
    map.best = rule;
    map.best_ms = predict_ms(tables, rule);
    if (map.best_ms <= good_ms) break;
  }
  return map;
}

namespace {

// Of the mean difference between `rule` and the defaults, to which only the levels count on which
// they differ.
double margin_of_gain(std::span<const CostTable> tables, const Rule& rule) {
  double squares = 0;
  for (const CostTable& table : tables) {
    const Schedule tuned = table.schedule({rule});
    const Schedule usual = table.schedule({});
    for (std::size_t i = 0; i < tuned.size(); ++i) {
      const LevelCost& cost = table.levels[i];
      if (tuned[i] == usual[i]) continue;
      // One slow run widens a margin, but no time can be less than nothing.
      squares += std::pow(std::min<double>(cost.push_margin, cost.push), 2) +
                 std::pow(std::min<double>(cost.pull_margin, cost.pull), 2);
    }
  }
  return std::sqrt(squares) / static_cast<double>(tables.size());
}

}  // namespace

CostSurvey CostSurvey::predicted(std::vector<CostTable> tables) {
  ThresholdMap map = map_thresholds(tables);
  if (tables.front().follows_gap) {
    // Its rule has been rounding them down all along.
    for (double* threshold : {&map.best.alpha, &map.best.beta, &map.alphas.low, &map.alphas.high,
                              &map.betas.low, &map.betas.high})
      *threshold = std::max(std::floor(*threshold), 1.0);
  }
  const double usual_ms = predict_ms(tables, {});
  const Confirmation expected{
      {map.best_ms},
      {usual_ms},
      {map.best_ms / usual_ms, margin_of_gain(tables, map.best) / usual_ms}};
  return {std::move(tables), std::move(map), expected, false};
}

Verdict CostSurvey::verdict() const {
  const Measurement& ratio = confirmation.ratio;
  const double margin = ratio.margin.value_or(0);
  if (confirmed && (margin > kBusySpread || too_busy(tables, {}, confirmation.usual)))
    return Verdict::kTooBusy;
  return ratio.value + margin < 1 - kLeastGain ? Verdict::kGain : Verdict::kNoGain;
}

Rule CostSurvey::recommended() const {
  if (verdict() != Verdict::kGain) return {};
  return {never_pulls() ? Policy::kPush : Policy::kBeamer, map.best.alpha, map.best.beta};
}

Measurement CostSurvey::derived(double ms) const {
  const double miss = std::abs(1 - confirmation.usual.value / predict_ms(tables, {}));
  return {ms, std::max(spread_of(tables), miss) * ms};
}

bool CostSurvey::never_pulls() const {
  return predict_ms(tables, {Policy::kPush}) <=
         predict_ms(tables, verdict() == Verdict::kGain ? map.best : Rule{});
}

std::string CostSurvey::advice() const {
  const Measurement& ratio = confirmation.ratio;
  const std::string best = fmt::format("alpha {:g} and beta {:g}", map.best.alpha, map.best.beta);
  const std::string real = fmt::format("{} ±{}", percent(ratio.value),
                                       percent(std::max(ratio.margin.value_or(0), 0.01)));
  if (!confirmed && verdict() == Verdict::kGain) {
    return fmt::format("By your times, {} {} of the defaults' time. Confirm it with a real run.",
                       never_pulls() ? "never pulling takes" : best + " take",
                       percent(ratio.value));
  }
  if (!confirmed && ratio.value < 1 - kLeastGain) {
    return fmt::format(
        "No reliable gain: {} take {} of the defaults' time, since your runs differ that much. "
        "Time more runs, or on a quieter computer.",
        best, real);
  }
  if (!confirmed) return "No reliable gain: by your times, the defaults are within 2% of the best.";
  if (verdict() == Verdict::kTooBusy)
    return "The machine is too busy to tell: the times vary too much, or contradict each other. "
           "Try again when it is quiet.";
  if (verdict() == Verdict::kGain) {
    return never_pulls()
               ? fmt::format("Never pull. In real runs, that takes {} of the defaults' time.", real)
               : fmt::format("In real runs, {} take {} of the defaults' time.", best, real);
  }
  if (map.best != Rule{})
    return fmt::format("No reliable gain: in real runs, {} take {} of the defaults' time.", best,
                       real);
  return fmt::format("No reliable gain: the defaults are within noise of the best{}.",
                     never_pulls() ? ", and so is never pulling" : "");
}

}  // namespace wavecut
