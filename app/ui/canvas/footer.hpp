// What stands under the picture: a sentence on the step, and the legend.
#pragma once

#include "app/ui/canvas/legend.hpp"
#include "app/ui/widgets/gui_context.hpp"

namespace wavecut::ui {

struct Footer {
  std::string sentence;
  Legend legend;
  std::string step{};  // at the right, in place of a transport bar

  // The same for every step of a run, so that the picture keeps its size.
  [[nodiscard]] float height() const;
  // `reserved` stays free at the right of the legend.
  void draw(Area area, float reserved = 0) const;
};

// Empty if no timeline is on screen.
std::string step_caption(const Viewport& viewport);

}  // namespace wavecut::ui
