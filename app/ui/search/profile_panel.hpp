// The Profile tab: what each choice of direction costs, and which thresholds and kernels do better.
#pragma once

#include "app/model/model.hpp"

namespace wavecut::ui {

void draw_profile_controls(Model& model);
void draw_profile_figures(const Model& model);
void draw_profile_plots(Model& model);

}  // namespace wavecut::ui
