// Moving a `View`.
#pragma once

#include <algorithm>

#include "kernels/draw/view.hpp"

namespace wavecut {

// The limits are a speck, and where neighbouring floats lie some pixels apart.
inline float limited_zoom(float zoom) { return std::clamp(zoom, 20.0F, 2e8F); }

// Shows all of `bounds`, with a margin, and at least `least_extent` each way.
inline void fit(View& view, Box bounds, float least_extent = 0.5F) {
  const Vec2 extent = bounds.high - bounds.low;
  const float margin = 2 * std::min(28 * view.ink, 0.075F * std::min(view.size().x, view.size().y));
  view.centre = (bounds.low + bounds.high) * 0.5F;
  view.fine = {};
  view.zoom = std::min((view.size().x - margin) / std::max(extent.x, least_extent),
                       (view.size().y - margin) / std::max(extent.y, least_extent));
}

// Where a view looks, whatever its size.
struct Camera {
  double x = 0;
  double y = 0;
  double span = 2;  // of the plane, across the view's shorter side

  friend bool operator==(const Camera&, const Camera&) = default;
};

inline Camera camera_of(const View& view) {
  return {double{view.centre.x} + view.fine.x, double{view.centre.y} + view.fine.y,
          std::min(view.width, view.height) / double{view.zoom}};
}

inline void aim(View& view, const Camera& camera) {
  view.centre = view.fine = {};
  view.shift(camera.x, camera.y);
  view.zoom = static_cast<float>(std::min(view.width, view.height) / camera.span);
}

// A flight from one view to another, at `t` from 0 to 1. The width in view changes by equal
// factors, and the centre in step with it, so that the target stays on screen while zooming in.
inline View between(const View& from, View to, float t) {
  t = smooth_step(t);
  const float ratio = from.zoom / to.zoom;
  const float way = std::abs(ratio - 1) < 0.01F ? t : (1 - std::pow(ratio, t)) / (1 - ratio);
  const Camera start = camera_of(from);
  const Camera end = camera_of(to);
  to.shift((start.x - end.x) * (1 - way), (start.y - end.y) * (1 - way));
  to.zoom = from.zoom / std::pow(ratio, t);
  return to;
}

inline void pan(View& view, Vec2 pixels) {
  view.shift(-double{pixels.x} / view.zoom, double{pixels.y} / view.zoom);
}

// Keeps the point under `pixel` in place.
inline void zoom_about(View& view, Vec2 pixel, float factor) {
  const Vec2 from_middle = pixel - view.size() * 0.5F;
  pan(view, from_middle * -1);
  view.zoom = limited_zoom(view.zoom * factor);
  pan(view, from_middle);
}

}  // namespace wavecut
