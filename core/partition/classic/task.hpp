// The classic methods. They run on the host, and return the part of each vertex.
//
// Those that start from nothing leave no part empty and, with unit weights, none over its limit.
#pragma once

#include <cmath>

#include "core/partition/outcome.hpp"
#include "core/partition/step_log.hpp"
#include "core/progress.hpp"
#include "core/text.hpp"

namespace wavecut {

struct PartitionTask {
  const WeightedGraph& graph;
  const Quotas& quotas;
  std::uint64_t seed;
  Progress& progress;
  StepRecorder& recorder;

  [[nodiscard]] PartId k() const { return quotas.part_count(); }
};

using Assignment = std::vector<PartId>;

Assignment split_in_blocks(const PartitionTask& task);
Assignment split_at_random(const PartitionTask& task);
Assignment grow_greedily(const PartitionTask& task);

enum class Axis : std::uint8_t { kLongestSide, kInertial };
Assignment bisect_by_position(const PartitionTask& task, std::span<const Vec3> points, Axis axis);

enum class Curve : std::uint8_t { kHilbert, kMorton };
Assignment split_along_curve(const PartitionTask& task, std::span<const Vec3> points, Curve curve);

enum class Threshold : std::uint8_t { kMedian, kSweep };
Assignment bisect_spectrally(const PartitionTask& task, Threshold threshold,
                             std::optional<Spectrum>& spectrum);

// These two never raise the cut, except to lower the weight that is over a limit.
Assignment refine_by_swaps(const PartitionTask& task, Assignment parts);
Assignment refine_by_moves(const PartitionTask& task, Assignment parts);

Assignment diffuse_load(const PartitionTask& task, Assignment parts);

// Throws if `work` is above `most`, which is what a laptop does in about a minute.
inline void refuse_if_slow(std::string_view method, double work, double most,
                           std::string_view advice) {
  if (work <= most) return;
  throw Error("{} is too slow for this graph: it would take roughly {}; {}", method,
              counted(std::llround(two_digits(work / most)), "minute"), advice);
}

}  // namespace wavecut
