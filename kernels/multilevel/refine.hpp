// Improving a partition of one level. None of these leaves a part empty that was not.
#pragma once

#include <functional>

#include "core/partition/quotas.hpp"
#include "core/partition/shifts.hpp"
#include "core/progress.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/multilevel/level.hpp"

namespace wavecut {

using Parts = DeviceArray<PartId>;

struct Cooling {
  unsigned steps;
  float heat;  // at the start; 0 takes no move that costs
  std::uint32_t salt;
  // Up to two in three steps are dropped where the boundary is so large that they would examine
  // more entries.
  double most_entries;
  // `pause` is called after each of this many stretches of steps. They do not change the result.
  unsigned stretches = 1;
  std::function<void()> pause = [] {};
  const Progress* progress = nullptr;
};

// Lowers the cut, and pushes weight out of parts that are over their limit.
WAVECUT_KERNEL(anneal, void(const LevelGraph& level, Parts& parts, const Quotas& quotas,
                            const Cooling& cooling));

WAVECUT_KERNEL(part_weights,
               DeviceArray<WeightSum>(const LevelGraph& level, const Parts& parts, PartId k));
inline std::vector<WeightSum> weigh_parts(const LevelGraph& level, const Parts& parts, PartId k) {
  return part_weights(level, parts, k).download();
}
WAVECUT_KERNEL(cut_of, WeightSum(const LevelGraph& level, const Parts& parts));

// Moves the most loosely held vertices of overweight parts to wherever there is room, adjacent or
// not. With unit weights that always balances them. False if nothing had to move.
WAVECUT_KERNEL(force_balance, bool(const LevelGraph& level, Parts& parts, const Quotas& quotas));

// Gives the pieces that have split off from a part to parts that they touch, whatever their weight.
// False if there were none.
WAVECUT_KERNEL(rejoin_strays, bool(const LevelGraph& level, Parts& parts, PartId k));

// Those that a short search can prove safe. It depends on the order of rows, so it is for the
// finest level only.
WAVECUT_KERNEL(find_safe_moves, std::vector<SafeMove>(const LevelGraph& level, const Parts& parts));

// Fills the parts in order of falling degree. The first then holds a skewed graph's dense core.
WAVECUT_KERNEL(split_by_degree, Parts(const LevelGraph& level, const Quotas& quotas));

}  // namespace wavecut
