// The sheet of keys and gestures.
#pragma once

namespace wavecut::ui {

// Call every frame.
void draw_shortcuts(bool opening);

}  // namespace wavecut::ui
