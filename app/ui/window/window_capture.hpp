// Exports the whole window, or one of its plots, tables or arrays, at any resolution.
#pragma once

#include "app/ui/window/workspace.hpp"

namespace wavecut::ui {

// Call between two frames: it draws frames of its own. Returns what writes the file, on any thread.
std::function<void()> capture_window(Workspace& workspace, const WindowCapture& request,
                                     FrameCost cost);

}  // namespace wavecut::ui
