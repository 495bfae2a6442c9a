// What floats over the canvas.
#pragma once

#include "app/model/session/crash_recovery.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace wavecut::ui {

// A question, the job in progress with its Cancel button, the last message, or what a crash has
// left.
void draw_notice(Messages& messages, Jobs& jobs, const Document& document, Saver& saver,
                 CrashRecovery& recovery, FileDialog& dialog, Area canvas, bool presenting);

}  // namespace wavecut::ui
