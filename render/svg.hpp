// A picture as SVG. Colours are as `to_rgba8` packs them, and lengths are in pixels.
#pragma once

#include <span>
#include <string>

#include "render/renderer.hpp"

namespace wavecut {

inline constexpr std::size_t kMostSvgShapes = 50000;  // vertices and edges

class Svg {
 public:
  Svg(int width, int height);

  // The graph that it has drawn, with its top left corner at `corner`: as shapes or, if they would
  // be too many or are filled cells, as pixels.
  void picture(const Renderer& renderer, Vec2 corner);
  // What is drawn between these two is cut off at the box.
  void begin_clip(Vec2 low, Vec2 high);
  void end_clip();

  // Three corners each. They make one shape, without seams.
  void triangles(std::span<const Vec2> corners, std::uint32_t rgba);
  // `size` is that of the line that it fills, so that another font takes the same room.
  void text(Vec2 corner, Vec2 size, std::uint32_t rgba, std::string_view words);

  [[nodiscard]] std::string str() const { return body_ + "</svg>\n"; }

 private:
  void path(std::span<const Vec2> points, std::uint32_t rgba, float width);
  void circle(Vec2 centre, float radius, std::uint32_t rgba);
  void box(Vec2 low, Vec2 high, std::uint32_t rgba);
  void matrix(const Picture& picture, Vec2 corner);

  std::string body_;
};

}  // namespace wavecut
