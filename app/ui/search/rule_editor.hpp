// What stands around the controls of the rule for pushing and pulling.
#pragma once

#include <string>

#include "app/ui/widgets/controls.hpp"
#include "core/bfs/run.hpp"
#include "core/bfs/variants.hpp"

namespace wavecut::ui {

// With a button while levels are forced. True when that has released them.
bool rule_heading(Plan& plan);

// A sentence or two.
std::string describe_rule(const Rule& rule);

}  // namespace wavecut::ui
