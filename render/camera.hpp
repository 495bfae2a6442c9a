// Moving a `View`.
#pragma once

#include <algorithm>

#include "kernels/draw/view.hpp"

namespace wavecut {

// Shows all of `bounds`, with a margin.
inline void fit(View& view, Box bounds) {
  const Vec2 extent = bounds.high - bounds.low;
  const float margin = 2 * std::min(26 * view.ink, 0.06F * std::min(view.size().x, view.size().y));
  view.centre = (bounds.low + bounds.high) * 0.5F;
  view.zoom = std::min((view.size().x - margin) / std::max(extent.x, 0.5F),
                       (view.size().y - margin) / std::max(extent.y, 0.5F));
}

inline void pan(View& view, Vec2 pixels) {
  view.centre = view.to_plane(view.size() * 0.5F - pixels);
}

// Keeps the point under `pixel` in place. The limits are a speck, and the precision of a float.
inline void zoom_about(View& view, Vec2 pixel, float factor) {
  const Vec2 anchor = view.to_plane(pixel);
  view.zoom = std::clamp(view.zoom * factor, 20.0F, 4e6F);
  view.centre = view.centre + (anchor - view.to_plane(pixel));
}

}  // namespace wavecut
