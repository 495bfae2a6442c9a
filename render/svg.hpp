// A picture as SVG. Colours are as `to_rgba8` packs them, and lengths are in pixels.
#pragma once

#include <span>
#include <string>

#include "render/picture.hpp"

namespace wavecut {

inline constexpr std::size_t kMostSvgShapes = 50000;  // vertices and edges

class Svg {
 public:
  Svg(int width, int height);

  // The graph, with its top left corner at `corner`. Throws if it is too large.
  void picture(const Picture& picture, Vec2 corner);
  // What is drawn between these two is cut off at the box.
  void begin_clip(Vec2 low, Vec2 high);
  void end_clip();

  void path(std::span<const Vec2> points, std::uint32_t rgba, float width);
  void polygon(std::span<const Vec2> points, std::uint32_t rgba);
  // Filled, unless it has a `width`.
  void circle(Vec2 centre, float radius, std::uint32_t rgba, float width = 0);
  void box(Vec2 low, Vec2 high, std::uint32_t rgba, float rounding = 0);
  // `size` is that of the line that it fills, so that another font takes the same room.
  void text(Vec2 corner, Vec2 size, std::uint32_t rgba, std::string_view words);

  [[nodiscard]] std::string str() const { return body_ + "</svg>\n"; }

 private:
  void matrix(const Picture& picture, Vec2 corner);

  std::string body_;
};

}  // namespace wavecut
