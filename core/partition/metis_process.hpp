// One call of METIS, in a child process: METIS cannot be cancelled, prints to standard output,
// takes over signals and shares `rand` with every other thread.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/partition/partition.hpp"
#include "core/progress.hpp"

namespace wavecut {

// Already within METIS's limits. Absent weights are empty.
struct MetisInput {
  std::vector<std::int32_t> offsets;
  std::vector<std::int32_t> targets;
  std::vector<std::int32_t> vertex_weights;
  std::vector<std::int32_t> vertex_sizes;
  std::vector<std::int32_t> edge_weights;
};

struct MetisOptions {
  std::int32_t recursive;
  std::int32_t parts;
  std::int32_t constraints;
  std::int32_t ufactor;
  std::int32_t seed;
  std::int32_t tries;
  std::int32_t volume;
  std::int32_t contiguous;
  std::int32_t few_neighbours;
  std::int32_t dissect = 0;  // instead of all else: the "parts" are then the vertex in each row
};

struct MetisCall {
  MetisOptions options;
  std::vector<float> targets;  // empty for equal shares
  std::vector<float> limits;   // for each constraint; empty where `ufactor` serves all
};

struct MetisOutput {
  Partition partition;
  double ms = 0;  // inside METIS
};

// Cancelling kills the child.
MetisOutput call_metis(const MetisInput& input, const MetisCall& call, Progress& progress);

// The child is this same program. Call this first in `main`, and exit with its value if it has one.
std::optional<int> serve_metis_if_child(int argc, char** argv);

}  // namespace wavecut
