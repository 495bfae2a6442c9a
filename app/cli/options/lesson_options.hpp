// The options of `lesson`.
#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/options/options.hpp"

namespace wavecut {

void add_lesson(CLI::App& app, Options& options);

// For a command that takes a lesson's page as its scene.
void add_page(CLI::App& app, Options& options);

// For a command that shows one student's lesson.
CLI::Option* add_lesson_seed(CLI::App& app, const char* flag, std::uint64_t& seed);

}  // namespace wavecut
