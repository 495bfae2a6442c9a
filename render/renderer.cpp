#include "render/renderer.hpp"

#include "core/error.hpp"

namespace wavecut {

Renderer::Renderer(Device& device, Sharing sharing)
    : device_(device), sharing_(sharing), shapes_(device, sharing), density_(device, sharing) {}

void Renderer::resize(const View& view) {
  GLint longest_side = 0;
  GLint most_texels = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
  glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_texels);
  if (std::max(view.width, view.height) > longest_side ||
      2 * view.pixels() > static_cast<std::size_t>(most_texels)) {
    throw Error("{} by {} pixels is more than {} can draw: at most {} a side and {} in all",
                view.width, view.height, gl_renderer_name(), longest_side, most_texels / 2);
  }
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, view.width, view.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
}

// Shapes look best until there are too many for GL, or they pile up and hide one another.
DrawPath Renderer::choose_path(const View& view) const {
  constexpr double kMostEdges = 60000;
  const bool sparse = workload_.edges <= kMostEdges &&
                      workload_.pixels * view.ink <= static_cast<double>(view.pixels());
  return sparse ? DrawPath::kShapes : DrawPath::kDensity;
}

void Renderer::draw(const Picture& picture, std::optional<DrawPath> forced) {
  const View& view = picture.view;
  if (picture.geometry != shown_.geometry || view != shown_.view) {
    workload_ = estimate_workload(*picture.geometry, view);
  }
  const DrawPath path = forced.value_or(choose_path(view));
  if (picture == shown_ && path == path_ && complete()) return;
  if (!shown_.geometry || view.size() != shown_.view.size()) resize(view);
  shown_ = {};  // in case painting throws

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, view.width, view.height);
  constexpr Colour kCanvas = rgb(palette::kCanvas);
  glClearColor(kCanvas.r, kCanvas.g, kCanvas.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(no_attributes_.id());
  if (path == DrawPath::kShapes) {
    shapes_.paint(picture);
  } else {
    density_.paint(picture, workload_);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  device_.synchronize();
  check_gl("drawing the graph");
  shown_ = picture;
  path_ = path;
}

Image Renderer::snapshot(const Picture& picture, std::optional<DrawPath> forced) {
  do {
    draw(picture, forced);
  } while (!complete());
  Image image{picture.view.width, picture.view.height, std::vector<Pixel>(picture.view.pixels())};
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
  check_gl("reading the picture");
  return image;
}

std::span<const Spot> Renderer::labels() const {
  if (path_ != DrawPath::kShapes) return {};
  return shapes_.labels();
}

}  // namespace wavecut
