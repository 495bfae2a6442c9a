// Choosing when to push and when to pull.
#pragma once

#include <string>

#include "core/bfs/run.hpp"

namespace wavecut::ui {

// True when the user has changed it.
bool edit_rule(Rule& rule);
// A button that is there only while levels are forced.
bool offer_release(Plan& plan);

// A sentence or two.
std::string describe_rule(const Rule& rule);

}  // namespace wavecut::ui
