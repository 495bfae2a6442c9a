#include "render/shape_painter.hpp"

namespace wavecut {

void ShapePainter::paint(const Picture& picture) {
  if (const Picture wanted{picture.geometry, picture.view}; wanted != culled_) {
    visible_ = find_visible(*picture.geometry, picture.view);
    culled_ = wanted;
  }
  const Look look = picture.look();
  const Subset highlights = find_highlights(visible_, look, picture.wasted_edges());
  const std::size_t count = visible_.size() + highlights.size();
  shapes_.write(count * sizeof(Shape), [&](void* memory) {
    write_shapes(visible_, highlights, look, picture.geometry->directed,
                 static_cast<Shape*>(memory));
  });

  constexpr float kLeastRadius = 5;
  labels_.clear();
  if (!picture.ranking && visible_.vertices.size() <= kMostSpots)
    labels_ = locate(visible_.vertices, look);
  std::erase_if(labels_,
                [&](const Spot& spot) { return spot.radius < kLeastRadius * picture.view.ink; });

  draw(picture.view, count);
}

void ShapePainter::paint_spotlight(const Picture& picture) {
  const Neighbourhood& neighbourhood = *picture.neighbourhood;
  const Look look = picture.look();
  shapes_.write(neighbourhood.shape_count() * sizeof(Shape), [&](void* memory) {
    write_neighbourhood(neighbourhood, look, static_cast<Shape*>(memory));
  });
  labels_ = locate({neighbourhood.device(), std::span(&neighbourhood.centre, 1)}, look);
  for (const Subset* subset : {&neighbourhood.path, &neighbourhood.near}) {
    if (subset->vertices.empty() || subset->vertices.size() > kMostSpots) continue;
    const std::vector<Spot> spots = locate(subset->vertices, look);
    labels_.insert(labels_.end(), spots.begin(), spots.end());
  }
  draw(picture.view, neighbourhood.shape_count());
}

void ShapePainter::draw(const View& view, std::size_t count) const {
  glUseProgram(program_.id());
  glUniform2f(program_.uniform("u_size"), view.size().x, view.size().y);
  shapes_.bind();
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * count));
}

}  // namespace wavecut
