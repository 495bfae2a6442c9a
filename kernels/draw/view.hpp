// The camera: which piece of the plane fills how many pixels.
#pragma once

#include "core/vec.hpp"

namespace wavecut {

// Pixels count from the top left; the plane's y points up.
struct View {
  Vec2 centre{0, 0};
  float zoom = 1;  // pixels to a unit of the plane
  int width = 1;
  int height = 1;
  float ink = 1;  // scales line widths and the smallest discs, for dense displays

  [[nodiscard]] WAVECUT_HD Vec2 size() const {
    return {static_cast<float>(width), static_cast<float>(height)};
  }
  [[nodiscard]] WAVECUT_HD std::size_t pixels() const {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  }

  [[nodiscard]] WAVECUT_HD Vec2 to_screen(Vec2 p) const {
    return Vec2{p.x - centre.x, centre.y - p.y} * zoom + size() * 0.5F;
  }
  [[nodiscard]] Vec2 to_plane(Vec2 pixel) const {
    const Vec2 offset = (pixel - size() * 0.5F) * (1 / zoom);
    return {centre.x + offset.x, centre.y - offset.y};
  }

  [[nodiscard]] WAVECUT_HD bool shows(Vec2 pixel, float margin) const {
    return pixel.x >= -margin && pixel.y >= -margin && pixel.x <= size().x + margin &&
           pixel.y <= size().y + margin;
  }

  // Shortens a segment, in pixels, to what lies within `margin` of the view (Liang and Barsky).
  // False if nothing does.
  WAVECUT_HD bool clip(Vec2& from, Vec2& to, float margin) const {
    if (shows(from, margin) && shows(to, margin)) return true;
    const Vec2 along = to - from;
    float enter = 0;
    float leave = 1;
    const auto narrow = [&](float start, float step, float extent) {
      if (step == 0) {
        if (start < -margin || start > extent + margin) leave = -1;
        return;
      }
      const float a = (-margin - start) / step;
      const float b = (extent + margin - start) / step;
      enter = fmaxf(enter, fminf(a, b));
      leave = fminf(leave, fmaxf(a, b));
    };
    narrow(from.x, along.x, size().x);
    narrow(from.y, along.y, size().y);
    if (enter > leave) return false;
    to = from + along * leave;
    from = from + along * enter;
    return true;
  }

  friend bool operator==(const View&, const View&) = default;
};

}  // namespace wavecut
