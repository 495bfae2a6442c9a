// The options that say how to read a graph, and how `convert` writes one.
#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/options/options.hpp"

namespace wavecut {

void add_input(CLI::App& app, Options& options);
void add_conversion(CLI::App& app, Options& options);

}  // namespace wavecut
