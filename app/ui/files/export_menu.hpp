// Saving: scenes, partitions, and the data of File → Export.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "core/io/vertex_data/partition_file.hpp"

namespace wavecut::ui {

// The items that write data.
void list_exports(Model& model, FileDialog& dialog);

// Asks for a name only if the scene has none yet, or `anew`. `then` follows if it is saved.
void ask_to_save_scene(
    Model& model, FileDialog& dialog, bool anew, const Worker::Finish& then = [] {});

// The current one. Without a format, the name that the user gives chooses it.
void ask_to_save_partition(Model& model, FileDialog& dialog, std::optional<PartFormat> format = {});

}  // namespace wavecut::ui
