#include "render/shape_painter.hpp"

namespace wavecut {

void ShapePainter::paint(const Picture& picture) {
  if (const Picture wanted{picture.geometry, picture.view}; wanted != culled_) {
    visible_ = find_visible(*picture.geometry, picture.view);
    culled_ = wanted;
  }
  const Look look = picture.look();
  const Subset highlights = find_highlights(visible_, look);
  const std::size_t count = visible_.size() + highlights.size();
  shapes_.write(count * sizeof(Shape), [&](void* memory) {
    write_shapes(visible_, highlights, look, picture.geometry->directed,
                 static_cast<Shape*>(memory));
  });

  constexpr std::size_t kMostLabels = 200;
  constexpr float kLeastRadius = 5;
  labels_.clear();
  if (visible_.vertices.size() <= kMostLabels) labels_ = locate(visible_.vertices, look);
  std::erase_if(labels_,
                [&](const Spot& spot) { return spot.radius < kLeastRadius * picture.view.ink; });

  glUseProgram(program_.id());
  glUniform2f(program_.uniform("u_size"), picture.view.size().x, picture.view.size().y);
  shapes_.bind();
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * count));
}

}  // namespace wavecut
