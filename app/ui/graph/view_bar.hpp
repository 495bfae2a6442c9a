// In the menu bar: the choice of view, and the field that finds a vertex.
#pragma once

#include "app/model/viewport/viewport.hpp"
#include "app/ui/canvas/canvas.hpp"

namespace wavecut::ui {

class ViewBar {
 public:
  void draw(Viewport& viewport, Messages& messages, Canvas& canvas);
  void start_finding() { focus_ = true; }

  bool shows_options = false;

 private:
  void draw_finder(Viewport& viewport, Messages& messages, Canvas& canvas);

  std::string typed_;
  bool focus_ = false;
};

}  // namespace wavecut::ui
