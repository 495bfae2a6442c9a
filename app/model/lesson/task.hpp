// What a page asks a student to do, as its author sets it.
#pragma once

#include "core/setting.hpp"

namespace wavecut {

enum class TaskKind : std::uint8_t { kPick, kNumber, kPaint, kThresholds };
enum class PickedSet : std::uint8_t { kNextFrontier, kBoundary, kGhosts };

struct Task {
  TaskKind kind = TaskKind::kPick;
  PickedSet set = PickedSet::kNextFrontier;
  std::string answer{};  // a formula, as is `cut_below`
  double within = 0;
  std::string cut_below{};
  double imbalance = 0.1;
  double loss = 0.05;  // against the best direction on every level
  // By level. Without them, a level costs the edges that it examines.
  std::vector<double> push_costs{};
  std::vector<double> pull_costs{};

  // Null for a kind that has none.
  [[nodiscard]] const std::string* formula() const {
    return kind == TaskKind::kNumber ? &answer : (kind == TaskKind::kPaint ? &cut_below : nullptr);
  }
  friend bool operator==(const Task&, const Task&) = default;
};

// Those of other kinds do not apply.
Settings settings_of(Task& task);

}  // namespace wavecut
