// Draws what is in view as antialiased lines and discs.
#pragma once

#include "kernels/draw/shapes.hpp"
#include "render/picture.hpp"
#include "render/shared_buffer.hpp"

namespace wavecut {

class ShapePainter {
 public:
  ShapePainter(Device& device, Sharing sharing) : shapes_(device, sharing, GL_RGBA32UI) {}

  // Into the bound framebuffer.
  void paint(const Picture& picture);
  void paint_spotlight(const Picture& picture);
  // Lets go of the last picture's graph.
  void forget() {
    culled_ = {};
    visible_ = {};
  }

  // The vertices of the last picture that are few and large enough to carry a label.
  [[nodiscard]] const std::vector<Spot>& labels() const { return labels_; }

 private:
  void draw(const View& view, std::size_t count) const;

  GlObject program_ = GlObject::program("shape.vert", "shape.frag");
  SharedBuffer shapes_;
  Picture culled_;  // the geometry and view that `visible_` is of
  Subset visible_;
  std::vector<Spot> labels_;
};

}  // namespace wavecut
