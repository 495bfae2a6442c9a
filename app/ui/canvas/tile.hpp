// One picture on the canvas, and how its pixels lie on the screen.
#pragma once

#include "app/model/viewport/partition_tools.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace wavecut::ui {

// Framebuffer pixels to one of ImGui's units.
inline float density() { return ImGui::GetIO().DisplayFramebufferScale.x; }

inline Vec2 in_pixels(ImVec2 units) { return Vec2{units.x, units.y} * density(); }

struct Tile {
  Side side;
  Area area;
  Picture picture;

  [[nodiscard]] ImVec2 on_screen(Vec2 pixel) const {
    return area.corner + ImVec2{pixel.x, pixel.y} * (1 / density());
  }
  [[nodiscard]] Vec2 pointer() const { return in_pixels(ImGui::GetMousePos() - area.corner); }
};

}  // namespace wavecut::ui
