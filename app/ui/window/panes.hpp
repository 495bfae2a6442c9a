// How the window is divided, and the dividers that resize it.
#pragma once

#include "app/model/viewport/viewport.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace wavecut::ui {

class Panes {
 public:
  struct Side {
    float ems;
    bool shown = true;
    float extra_ems = 0;  // that the current tab asks for
  };

  struct Areas {
    Area controls;
    Area canvas;  // with its foot
    Area figures;
    Area plots;
  };

  // Gives the panes the room that the tab on screen asks for.
  void fit_to(const Viewport& viewport, bool shows_page);
  // Between the menu bar and the status bar.
  [[nodiscard]] Areas arrange(Area room) const;
  void draw_dividers(const Areas& areas);

  void show(bool left, bool right, bool below) {
    controls.shown = left;
    figures.shown = right;
    plots.shown = below;
  }
  [[nodiscard]] bool any_shown() const { return controls.shown || figures.shown || plots.shown; }

  Side controls{20};
  Side figures{18};
  Side plots{13};
  bool stacked = false;  // the figures under the controls, which leaves two pictures their width
};

// Unless the area is empty.
void draw_pane(const char* name, Area area, ImGuiWindowFlags flags,
               const std::function<void()>& content);

}  // namespace wavecut::ui
