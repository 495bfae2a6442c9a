// What floats over the canvas.
#pragma once

#include "app/model/recovery.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace wavecut::ui {

// A question, the job in progress with its Cancel button, the last message, or what a crash has
// left.
void draw_notice(Model& model, Recovery& recovery, FileDialog& dialog, Area canvas);

}  // namespace wavecut::ui
