// The controls that settings declare. Each returns true when the user has changed a value.
#pragma once

#include "app/ui/widgets/controls.hpp"
#include "core/setting.hpp"

namespace wavecut::ui {

bool edit(const Setting& setting);

// All that have a title and apply.
bool edit(const Settings& settings);

// For a choice that is laid out otherwise. They live as long as `setting`.
std::vector<const char*> titles_of(const Setting& setting);

}  // namespace wavecut::ui
