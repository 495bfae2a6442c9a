// Turns a `Picture` into a texture, in whichever way of drawing suits what is in view.
#pragma once

#include <optional>

#include "render/cell_painter.hpp"
#include "render/density_painter.hpp"
#include "render/image.hpp"
#include "render/net_pictures.hpp"
#include "render/shape_painter.hpp"

namespace wavecut {

enum class DrawPath : std::uint8_t { kShapes, kDensity, kCells };

constexpr std::string_view name_of(DrawPath path) {
  return path == DrawPath::kShapes ? "shapes" : (path == DrawPath::kDensity ? "density" : "cells");
}

class Renderer {
 public:
  Renderer(Device& device, Sharing sharing, Purpose purpose = Purpose::kScreen);
  explicit Renderer(Device& device, Purpose purpose = Purpose::kScreen)
      : Renderer(device, choose_sharing(device), purpose) {}

  // Does nothing if the texture already shows all of this picture.
  void draw(const Picture& given, std::optional<DrawPath> forced = {});

  // False while drawing the same picture again would add to it.
  [[nodiscard]] bool complete() const { return density_weight_ == 0 || density_.complete(); }

  // Draws until it is complete, and reads the pixels back.
  Image snapshot(const Picture& picture, std::optional<DrawPath> forced = {});

  [[nodiscard]] const Picture& shown() const { return shown_; }
  // The pixels as they are.
  [[nodiscard]] Image read() const;

  // The vertex at a pixel of the last picture, or within `reach` of it; else `kNoVertex`.
  // `geometry` may be newer than that picture, or of another graph.
  [[nodiscard]] VertexId pick(Vec2 pixel, float reach, const Geometry& geometry) const;

  // Its first row is the top of the picture.
  [[nodiscard]] GLuint texture() const { return texture_.id(); }
  [[nodiscard]] DrawPath path() const { return path_; }
  [[nodiscard]] Sharing sharing() const { return sharing_; }
  [[nodiscard]] std::span<const Spot> labels() const { return labels_; }

 private:
  [[nodiscard]] float density_weight(const Picture& picture) const;
  void paint(const Picture& picture);

  Device& device_;
  Sharing sharing_;
  GlObject texture_ = GlObject::texture();
  GlObject framebuffer_ = GlObject::framebuffer();
  GlObject no_attributes_ = GlObject::vertex_array();
  ShapePainter shapes_;
  DensityPainter density_;
  CellPainter cells_;
  ShapePainter neighbourhood_;
  NetPictures nets_;
  double most_shapes_;

  Picture shown_;
  DrawingLoad workload_;
  DrawingLoad wasted_load_;
  DrawPath path_ = DrawPath::kShapes;
  float density_weight_ = 0;
  std::vector<Spot> labels_;
};

}  // namespace wavecut
