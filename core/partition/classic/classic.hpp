// Runs any of the classic methods.
#pragma once

#include "core/partition/outcome.hpp"
#include "core/partition/settings.hpp"
#include "core/partition/step_log.hpp"
#include "core/progress.hpp"

namespace wavecut {

// Geometric methods need a point for each vertex, and refiners the settings' `start`. With a
// `log` it is slower, and the result the same.
PartitionOutcome partition_classically(const Graph& graph, std::span<const Vec3> points,
                                       const PartitionSettings& settings, Progress& progress,
                                       StepLog* log = nullptr);

}  // namespace wavecut
