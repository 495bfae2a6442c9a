// Choosing alpha and beta from tables of costs, and whether real runs bear the choice out.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/bfs/costs.hpp"
#include "core/setting.hpp"

namespace wavecut {

// Predicted time under Beamer's rule, over a logarithmic grid of both thresholds.
struct ThresholdMap {
  static constexpr int kSide = 41;
  static constexpr double kLeast = 0.1;
  static constexpr double kMost = 10000;

  std::vector<double> ms;  // beta by row, alpha by column
  Rule best;
  double best_ms = 0;
  // Every pair of thresholds in these is within noise of the fastest.
  Limits alphas;
  Limits betas;

  // At a row or column, or between two.
  static double threshold_at(double index);
};

// `best` is the default rule unless another is faster by more than the tables' noise. Else it has
// round values from the middle of the ranges, where it is likeliest to suit other sources too.
ThresholdMap map_thresholds(std::span<const CostTable> tables);

enum class Verdict : std::uint8_t { kGain, kNoGain, kTooBusy };

// As JSON spells them.
inline constexpr std::array<std::string_view, 3> kVerdictNames{"gain", "no_gain", "too_busy"};

// Real runs with the best thresholds and with the default ones, made in turn.
struct Confirmation {
  Measurement best;
  Measurement usual;
  Measurement ratio{1};  // of the first to the second, round by round
};

// The tables of one or more searches, and their mean over the thresholds.
struct CostSurvey {
  std::vector<CostTable> tables;
  ThresholdMap map;
  Confirmation confirmation{};
  bool confirmed = true;  // or else `confirmation` is only what the tables predict

  // Of times that we cannot run again.
  static CostSurvey predicted(std::vector<CostTable> tables);

  [[nodiscard]] Verdict verdict() const;
  // The best thresholds if they gain, and else the default ones. Where they gain by not
  // pulling, the policy is to push.
  [[nodiscard]] Rule recommended() const;
  // Whether pushing on every level is no slower than those thresholds.
  [[nodiscard]] bool never_pulls() const;
  // A time from the tables is no surer than their prediction of the real run.
  [[nodiscard]] Measurement derived(double ms) const;
  // The verdict, in a sentence with its numbers.
  [[nodiscard]] std::string advice() const;
};

}  // namespace wavecut
