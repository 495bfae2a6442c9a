// The controls that choose fields for the vertices' colour, size, labels and filter.
#pragma once

#include "app/model/viewport/viewport.hpp"

namespace wavecut::ui {

class AppearancePanel {
 public:
  void draw(Viewport& viewport, Messages& messages);

 private:
  void draw_filter(Viewport& viewport, Messages& messages);

  std::vector<FieldKind> kinds_;  // listing them reads all attributes
  std::weak_ptr<const Engine> listed_for_;
  std::string unfinished_;  // the field of a filter that has no condition yet
  std::string refused_;     // a condition, which stays in its box to be corrected
};

}  // namespace wavecut::ui
