// The layout and drawing figures of the performance page.
#pragma once

#include "app/cli/options/options.hpp"
#include "app/report/report.hpp"

namespace wavecut {

Cells drawing_bench_header();

// Needs a GL context. Adds a row to `table` for the layout, and one for the rings if they are the
// graph's default view.
Json bench_drawing(Engine& engine, const Options& options, std::vector<Cells>& table);

}  // namespace wavecut
