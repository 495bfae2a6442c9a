// Filling a `CostTable` from real runs with forced directions.
#pragma once

#include "core/bfs/costs.hpp"
#include "kernels/bfs/bfs.hpp"

namespace wavecut {

// Where pulling on every level would take too long, hopeless levels are sampled and interpolated.
CostSurvey measure_costs(Bfs& bfs, std::span<const Sources> searches, Progress& progress);

// The run of median time, after a warm-up, with each level at its own median. A slow search runs
// only once. Drawing waits meanwhile.
BfsRun steady_run(Bfs& bfs, std::span<const VertexId> sources, const Plan& plan,
                  Progress& progress);

}  // namespace wavecut
