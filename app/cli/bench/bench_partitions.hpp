// The partitioning half of `wavecut bench`.
#pragma once

#include "app/cli/commands.hpp"

namespace wavecut {

Cells partition_bench_header();

// Adds the graph's lines to `table`, and returns its figures.
Json bench_partitions(Engine& engine, const Options& options, unsigned repeat,
                      std::vector<Cells>& table);

}  // namespace wavecut
