// Draws a mesh's cells, filled.
#pragma once

#include "kernels/draw/cells.hpp"
#include "render/picture.hpp"
#include "render/shared_buffer.hpp"

namespace wavecut {

class CellPainter {
 public:
  CellPainter(Device& device, Sharing sharing)
      : device_(device), pixels_(device, sharing, GL_RGBA8) {}

  // Into the bound framebuffer.
  void paint(const Picture& picture);
  // Lets go of the last picture's graph.
  void forget() { sampled_ = {}; }

  // Of the last picture, or `kNoVertex`.
  [[nodiscard]] VertexId vertex_at(Vec2 pixel) const;

 private:
  Device& device_;
  GlObject program_ = GlObject::program("screen.vert", "cells.frag");
  SharedBuffer pixels_;
  Picture sampled_;  // the geometry and view that `samples_` is of
  CellSamples samples_;
};

}  // namespace wavecut
