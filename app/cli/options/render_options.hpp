// The options of `render`, and which of them go together.
#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/options/options.hpp"

namespace wavecut {

void add_render(CLI::App& app, Options& options);

}  // namespace wavecut
