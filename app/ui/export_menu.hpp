// File → Export.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/file_dialog.hpp"
#include "core/io/partition_file.hpp"

namespace wavecut::ui {

void draw_export_menu(Model& model, FileDialog& dialog);

// The current one. Without a format, the name that the user gives chooses it.
void ask_to_save_partition(Model& model, FileDialog& dialog, std::optional<PartFormat> format = {});

}  // namespace wavecut::ui
