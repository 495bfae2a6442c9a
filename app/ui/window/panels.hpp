// The list of all panels: where each goes, when it is shown, and which owners it is given.
#pragma once

#include "app/ui/window/window_state.hpp"

namespace wavecut::ui {

enum class Pane : std::uint8_t { kControls, kFigures, kPlots };

struct Panel {
  Pane pane;
  std::function<bool()> shown;
  std::function<void()> draw;
  bool is_control = false;  // of no use in a picture
};

// Those of a mesh, in the tabs that speak of its cells.
Terms terms_on_screen(const Viewport& viewport);

// From top to bottom within each pane. They refer to `state`, and need an open document.
std::vector<Panel> make_panels(WindowState& state);

}  // namespace wavecut::ui
