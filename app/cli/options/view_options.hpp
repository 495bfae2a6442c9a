// The options that choose a layout and a view.
#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/options/options.hpp"

namespace wavecut {

// The first two are the names of its options for method and seed.
void add_layout(CLI::App& app, const std::string& method, const std::string& seed,
                Options& options);
void add_matrix_order(CLI::App& app, const std::string& help, Options& options);
void add_view(CLI::App& app, Options& options);
void add_size(CLI::App& app, Options& options);

}  // namespace wavecut
