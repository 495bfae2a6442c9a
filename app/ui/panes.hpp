// How the window is divided, and the dividers that resize it.
#pragma once

#include "app/ui/widgets.hpp"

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
    Area canvas;
    Area legend;
    Area figures;
    Area plots;
    Area status;
  };

  // `top` is where the menu bar ends.
  [[nodiscard]] Areas arrange(float top) const;
  void draw_dividers(const Areas& areas);

  Side controls{20};
  Side figures{18};
  Side plots{13};
};

}  // namespace wavecut::ui
