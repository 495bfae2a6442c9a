// Our own partitioner: coarsen, split the coarsest graph, then project and anneal level by level.
#pragma once

#include "core/partition/change.hpp"
#include "kernels/multilevel/hierarchy.hpp"
#include "kernels/multilevel/refine.hpp"

namespace wavecut {

enum class Preset : std::uint8_t { kFast, kDefault, kQuality };

struct MultilevelPlan {
  std::uint32_t seed = 0;
  unsigned tries = 1;
  Preset preset = Preset::kDefault;
  bool connected = false;
  bool skewed = false;  // some degrees are far above the mean
};

// Told of every state on the way to the result. Watching does not change it.
using Observer = std::function<void(Change change, std::size_t level, const Parts& parts)>;

// No part is empty. With unit weights none is over its limit, unless that is the price of keeping
// parts connected.
Parts partition_multilevel(Hierarchy& hierarchy, const Quotas& quotas, const MultilevelPlan& plan,
                           Progress& progress, const Observer& observer = {});

// Another start, for a graph with a dense core. Returns `found` unless that does better.
Parts try_core_first(Hierarchy& hierarchy, const Quotas& quotas, const MultilevelPlan& plan,
                     Parts found, Progress& progress);

// Its last step for connected parts, on parts that are given. Those that are connected and within
// their limits stay as they are.
Parts connect_and_balance(Hierarchy& hierarchy, const Quotas& quotas, Parts parts,
                          Progress& progress);

}  // namespace wavecut
