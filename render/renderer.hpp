// Turns a `Picture` into a texture, in whichever way of drawing suits what is in view.
#pragma once

#include <optional>

#include "render/density_painter.hpp"
#include "render/image.hpp"
#include "render/shape_painter.hpp"

namespace wavecut {

enum class DrawPath : std::uint8_t { kShapes, kDensity };

constexpr std::string_view name_of(DrawPath path) {
  return path == DrawPath::kShapes ? "shapes" : "density";
}

class Renderer {
 public:
  Renderer(Device& device, Sharing sharing);
  explicit Renderer(Device& device) : Renderer(device, choose_sharing(device)) {}

  // Does nothing if the texture already shows all of this picture.
  void draw(const Picture& picture, std::optional<DrawPath> forced = {});

  // False while drawing the same picture again would add to it.
  [[nodiscard]] bool complete() const { return path_ == DrawPath::kShapes || density_.complete(); }

  // Draws until it is complete, and reads the pixels back.
  Image snapshot(const Picture& picture, std::optional<DrawPath> forced = {});

  // Its first row is the top of the picture.
  [[nodiscard]] GLuint texture() const { return texture_.id(); }
  [[nodiscard]] DrawPath path() const { return path_; }
  [[nodiscard]] Sharing sharing() const { return sharing_; }
  [[nodiscard]] std::span<const Spot> labels() const;

 private:
  void resize(const View& view);
  [[nodiscard]] DrawPath choose_path(const View& view) const;

  Device& device_;
  Sharing sharing_;
  GlObject texture_ = GlObject::texture();
  GlObject framebuffer_ = GlObject::framebuffer();
  GlObject no_attributes_ = GlObject::vertex_array();
  ShapePainter shapes_;
  DensityPainter density_;

  Picture shown_;
  Workload workload_;
  DrawPath path_ = DrawPath::kShapes;
};

}  // namespace wavecut
