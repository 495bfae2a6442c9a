#include "render/svg.hpp"

#include "core/io/text/markup.hpp"

#include <fmt/format.h>

#include <array>

#include "core/io/text/base64.hpp"

namespace wavecut {
namespace {

std::string paint(const char* kind, std::uint32_t rgba) {
  const std::string colour = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", kind, rgba & 255,
                                         rgba >> 8 & 255, rgba >> 16 & 255);
  return rgba >> 24 == 255
             ? colour
             : fmt::format(R"({} {}-opacity="{:.2f}")", colour, kind, (rgba >> 24) / 255.0);
}

std::string listed(std::span<const Vec2> points) {
  std::string list;
  for (const Vec2 p : points)
    list += fmt::format("{}{:.1f},{:.1f}", list.empty() ? "" : " ", p.x, p.y);
  return list;
}

std::vector<Shape> shapes_of(const Picture& picture) {
  const Look look = picture.look();
  const Subset visible = find_visible(*picture.geometry, picture.view);
  const Subset highlights = find_highlights(visible, look, picture.wasted_edges());
  const std::size_t count = visible.size() + highlights.size();
  DeviceArray<Shape> shapes(
      visible.device(), count + (picture.neighbourhood ? picture.neighbourhood->shape_count() : 0));
  write_shapes(visible, highlights, look, picture.geometry->directed, shapes.data());
  if (picture.neighbourhood)
    write_neighbourhood(*picture.neighbourhood, look, shapes.data() + count);
  return shapes.download();
}

}  // namespace

Svg::Svg(int width, int height)
    : body_(fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
          R"(font-family="Ubuntu, Helvetica, Arial, Liberation Sans, sans-serif" stroke-linecap="round" stroke-linejoin="round">)"
          "\n",
          width, height)) {}

void Svg::begin_clip(Vec2 low, Vec2 high) {
  body_ += fmt::format(R"(<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">)"
                       "\n",
                       low.x, low.y, high.x - low.x, high.y - low.y);
}

void Svg::end_clip() { body_ += "</svg>\n"; }

void Svg::path(std::span<const Vec2> points, std::uint32_t rgba, float width) {
  body_ += fmt::format(R"(<polyline points="{}" fill="none" {} stroke-width="{:.2f}"/>)"
                       "\n",
                       listed(points), paint("stroke", rgba), width);
}

void Svg::triangles(std::span<const Vec2> corners, std::uint32_t rgba) {
  std::string outline;
  bool upright = true;  // boxes only, between which soft edges would show as seams
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    // Where two overlap, opposite windings would leave a hole.
    std::array three{corners[i], corners[i + 1], corners[i + 2]};
    if (cross(three[1] - three[0], three[2] - three[0]) < 0) std::swap(three[1], three[2]);
    outline += fmt::format("M{}Z", listed(three));
    upright = upright &&
              (corners[i + 1].x == corners[i].x || corners[i + 1].y == corners[i].y ||
               corners[i + 1].y == corners[i + 2].y) &&
              (corners[i + 1].x == corners[i + 2].x || corners[i + 2].x == corners[i].x);
  }
  body_ += fmt::format("<path d=\"{}\" {}{}/>\n", outline, paint("fill", rgba),
                       upright ? R"( shape-rendering="crispEdges")" : "");
}

void Svg::circle(Vec2 centre, float radius, std::uint32_t rgba) {
  body_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.2f}\" {}/>\n", centre.x,
                       centre.y, radius, paint("fill", rgba));
}

void Svg::box(Vec2 low, Vec2 high, std::uint32_t rgba) {
  body_ += fmt::format("<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" {}/>\n",
                       low.x, low.y, high.x - low.x, high.y - low.y, paint("fill", rgba));
}

void Svg::text(Vec2 corner, Vec2 size, std::uint32_t rgba, std::string_view words) {
  // Ubuntu's baseline and em, as shares of its line.
  body_ += fmt::format(
      "<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{:.1f}\" textLength=\"{:.1f}\" "
      "lengthAdjust=\"spacingAndGlyphs\" {}>{}</text>\n",
      corner.x, corner.y + 0.83F * size.y, 0.89F * size.y, size.x, paint("fill", rgba),
      to_markup(words));
}

void Svg::matrix(const Picture& picture, Vec2 corner) {
  const View& view = picture.view;
  const auto frame = [&](float low, float high) {
    const auto at = [&](float x, float y) { return corner + view.to_screen({x, -y}); };
    path(std::array{at(low, low), at(high, low), at(high, high), at(low, high), at(low, low)},
         view.rgba(rgb(palette::kUnvisited), 0.7F), view.ink);
  };
  const std::vector<float> blocks = picture.geometry->blocks.download();
  frame(picture.geometry->bounds.low.x, picture.geometry->bounds.high.x);
  for (std::size_t i = 1; i < blocks.size(); ++i) frame(blocks[i - 1], blocks[i]);
  for (const Shape& entry : list_entries(*picture.geometry, picture.look()).download()) {
    const Vec2 half{entry.radius, entry.radius};
    if (entry.rgba >> 24 != 0)
      box(corner + entry.from - half, corner + entry.from + half, entry.rgba);
  }
}

void Svg::picture(const Renderer& renderer, Vec2 corner) {
  const Picture& picture = renderer.shown();
  const Geometry& geometry = *picture.geometry;
  if (geometry.positions.size() + geometry.edges->size() > kMostSvgShapes ||
      renderer.path() == DrawPath::kCells) {
    body_ += fmt::format(
        "<image x=\"{:.1f}\" y=\"{:.1f}\" width=\"{}\" height=\"{}\" "
        "href=\"data:image/png;base64,{}\"/>\n",
        corner.x, corner.y, picture.view.width, picture.view.height,
        to_base64(encode_png(renderer.read())));
    return;
  }
  if (geometry.fold == 1) return matrix(picture, corner);
  // Where many lines pile up, each is fainter, as the density of a PNG would have it.
  const double cover = estimate_drawing_load(geometry, *geometry.edges, picture.view).pixels *
                       picture.view.ink / static_cast<double>(picture.view.pixels());
  const double opacity = 1 / (1 + 2.5 * std::max(cover - 0.3, 0.0));
  for (Shape shape : shapes_of(picture)) {
    if (shape.rgba >> 24 == 0) continue;
    if (shape.from != shape.to)
      shape.rgba = (shape.rgba & 0xFFFFFF) |
                   static_cast<std::uint32_t>(std::max((shape.rgba >> 24) * opacity, 3.0)) << 24;
    const Vec2 from = corner + shape.from;
    const Vec2 to = corner + shape.to;
    if (from == to) {
      circle(from, shape.radius, shape.rgba);
      continue;
    }
    const Vec2 head = (to - from) * (shape.arrow / length(to - from));
    path(std::array{from, to - head}, shape.rgba, 2 * shape.radius);
    const Vec2 side = Vec2{-head.y, head.x} * 0.36F;
    if (shape.arrow > 0) triangles(std::array{to, to - head + side, to - head - side}, shape.rgba);
  }
}

}  // namespace wavecut
