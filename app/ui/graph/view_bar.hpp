// In the menu bar: the choice of view, and the field that finds a vertex.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/canvas/canvas.hpp"

namespace wavecut::ui {

class ViewBar {
 public:
  void draw(Model& model, Canvas& canvas);
  void start_finding() { focus_ = true; }

  bool shows_options = false;

 private:
  void draw_finder(Model& model, Canvas& canvas);

  std::string typed_;
  bool focus_ = false;
};

}  // namespace wavecut::ui
