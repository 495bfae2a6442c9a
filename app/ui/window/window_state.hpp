// What the menus and the keys act on, and the things that both can ask for.
#pragma once

#include "app/model/preferences.hpp"
#include "app/ui/files/picture_dialog.hpp"
#include "app/ui/graph/view_bar.hpp"
#include "app/ui/window/panes.hpp"

namespace wavecut::ui {

struct WindowState {
  WindowState(Model& shown, const std::function<void()>& wake)
      : model(shown), files(wake), pictures(shown, wake) {}

  [[nodiscard]] bool shows_graph() const { return model.document() != nullptr && !at_start; }
  void ask_to_quit() {
    model.unless_unsaved([this] { quitting = true; });
  }
  void toggle_panes() {
    const bool show = !panes.any_shown();
    panes.show(show, show, show);
  }
  // By a tenth for each step.
  void enlarge(int steps) {
    preferences.scale = std::clamp((std::round(10 * preferences.scale) + steps) / 10,
                                   Preferences::kLeastScale, Preferences::kMostScale);
  }

  Model& model;
  Preferences preferences = read_preferences();
  Panes panes;
  ViewBar view_bar;
  FileDialog files;
  PictureDialog pictures;
  bool at_start = false;
  bool opens_shortcuts = false;
  bool blank = false;  // while presenting
  bool quitting = false;
};

// Inside ImGui's menu bar.
void draw_menus(WindowState& state);
void handle_keys(WindowState& state);

}  // namespace wavecut::ui
