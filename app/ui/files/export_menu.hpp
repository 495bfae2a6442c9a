// Saving: scenes, partitions, and the data of File → Export.
#pragma once

#include "app/model/session/saver.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "core/io/vertex_data/partition_file.hpp"

namespace wavecut::ui {

// The items that write data.
void list_exports(const Viewport& viewport, Saver& saver, FileDialog& dialog);

// Asks for a name only if the scene has none yet, or `anew`. `then` follows if it is saved.
void ask_to_save_scene(
    const Document& document, Saver& saver, FileDialog& dialog, bool anew,
    const JobSlot::Finish& then = [] {});

// The current one. Without a format, the name that the user gives chooses it.
void ask_to_save_partition(const Document& document, Saver& saver, FileDialog& dialog,
                           std::optional<PartFormat> format = {});

}  // namespace wavecut::ui
