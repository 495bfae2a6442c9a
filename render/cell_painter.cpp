#include "render/cell_painter.hpp"

namespace wavecut {

void CellPainter::paint(const Picture& picture) {
  const View& view = picture.view;
  if (const Picture wanted{picture.geometry, view}; wanted != sampled_) {
    sampled_ = {};
    if (samples_.size() != 4 * view.pixels()) samples_ = {device_, 4 * view.pixels()};
    sample_cells(*picture.geometry, view, samples_);
    sampled_ = wanted;
  }
  pixels_.write(view.pixels() * sizeof(std::uint32_t), [&](void* memory) {
    colour_cells(samples_, picture.look(), static_cast<std::uint32_t*>(memory));
  });
  glUseProgram(program_.id());
  glUniform2f(program_.uniform("u_size"), view.size().x, view.size().y);
  pixels_.bind();
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

VertexId CellPainter::vertex_at(Vec2 pixel) const {
  if (!sampled_.geometry || !sampled_.view.shows(pixel, -0.5F)) return kNoVertex;
  return static_cast<VertexId>(samples_.download_at(sample_index(sampled_.view, pixel)));
}

}  // namespace wavecut
