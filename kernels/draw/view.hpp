// The camera: which piece of the plane fills how many pixels.
#pragma once

#include "kernels/draw/palette.hpp"

namespace wavecut {

// Pixels count from the top left; the plane's y points up.
struct View {
  Vec2 centre{0, 0};
  Vec2 fine{0, 0};  // what `centre` is too coarse for, far in
  float zoom = 1;   // pixels to a unit of the plane
  int width = 1;
  int height = 1;
  float ink = 1;  // scales line widths and the smallest discs, for dense displays
  Theme theme = Theme::kDark;

  [[nodiscard]] WAVECUT_HD Vec2 size() const {
    return {static_cast<float>(width), static_cast<float>(height)};
  }
  [[nodiscard]] WAVECUT_HD std::size_t pixels() const {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  }

  [[nodiscard]] WAVECUT_HD std::uint32_t rgba(Colour colour, float alpha) const {
    return to_rgba8(themed(colour, theme), alpha);
  }

  [[nodiscard]] WAVECUT_HD Vec2 to_screen(Vec2 p) const {
    return Vec2{p.x - centre.x - fine.x, centre.y - p.y + fine.y} * zoom + size() * 0.5F;
  }
  [[nodiscard]] Vec2 to_plane(Vec2 pixel) const {
    const Vec2 offset = (pixel - size() * 0.5F) * (1 / zoom);
    return {centre.x + (fine.x + offset.x), centre.y + (fine.y - offset.y)};
  }

  // Moves the centre by so many units of the plane.
  void shift(double x, double y) {
    x += double{centre.x} + fine.x;
    y += double{centre.y} + fine.y;
    centre = {static_cast<float>(x), static_cast<float>(y)};
    fine = {static_cast<float>(x - centre.x), static_cast<float>(y - centre.y)};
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
    // Each is measured from the end that is nearer to it, as the other may be very far out.
    const auto at = [from, to, along](float t) {
      return t < 0.5F ? from + along * t : to - along * (1 - t);
    };
    from = at(enter);
    to = at(leave);
    return true;
  }

  friend bool operator==(const View&, const View&) = default;
};

}  // namespace wavecut
