// What floats over the canvas.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/widgets.hpp"

namespace wavecut::ui {

// A question, the job in progress with its Cancel button, or else the last message.
void draw_notice(Model& model, Area canvas);

// One line, in the current window.
void draw_legend(const Model& model);

}  // namespace wavecut::ui
