// The loading figures of the performance page.
#pragma once

#include "app/cli/options/options.hpp"
#include "app/report/report.hpp"

namespace wavecut {

Cells load_bench_header();

// Adds a row to `table`.
Json bench_load(const std::string& source, Device& device, const Options& options, unsigned repeat,
                std::vector<Cells>& table);

}  // namespace wavecut
