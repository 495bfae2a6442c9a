// File → Export.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/file_dialog.hpp"

namespace wavecut::ui {

void draw_export_menu(Model& model, FileDialog& dialog);

}  // namespace wavecut::ui
