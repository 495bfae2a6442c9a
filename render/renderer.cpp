#include "render/renderer.hpp"

namespace wavecut {

Renderer::Renderer(Device& device, Sharing sharing, Purpose purpose)
    : device_(device),
      sharing_(sharing),
      shapes_(device, sharing),
      density_(device, sharing, purpose),
      cells_(device, sharing),
      neighbourhood_(device, sharing),
      most_shapes_(purpose == Purpose::kScreen && gl_renderer_name().starts_with("llvmpipe")
                       ? 3000
                       : 60000) {}

// Shapes look best until there are too many for GL, or they pile up and hide one another. On the
// way there, one picture fades into the other.
float Renderer::density_weight(const Picture& picture) const {
  if (picture.geometry->fold > 0) return 1;
  // A level examines each edge at most twice, so its waste counts only where few edges are drawn.
  const double edges = std::max(workload_.edges, wasted_load_.edges / 2);
  const double pixels = std::max(workload_.pixels, wasted_load_.pixels / 2);
  const double crowding = std::max(
      edges / most_shapes_, pixels * picture.view.ink / static_cast<double>(picture.view.pixels()));
  return smooth_step(static_cast<float>(crowding), 0.55F, 1);
}

void Renderer::paint(const Picture& picture) {
  constexpr float kLabelledRow = 11;  // pixels
  const Geometry& geometry = *picture.geometry;
  labels_.clear();
  if (path_ != DrawPath::kCells) cells_.forget();
  if (path_ == DrawPath::kCells || density_weight_ == 1) shapes_.forget();
  if (density_weight_ == 0) density_.forget();
  if (path_ == DrawPath::kCells) {
    cells_.paint(picture);
  } else if (density_weight_ < 1) {
    shapes_.paint(picture);
    labels_ = shapes_.labels();
  }
  if (density_weight_ > 0) density_.paint(picture, workload_, wasted_load_, density_weight_);
  if (geometry.fold == 1) {
    const float row = (geometry.bounds.high.x - geometry.bounds.low.x) /
                      static_cast<float>(geometry.positions.size());
    if (row * picture.view.zoom >= kLabelledRow * picture.view.ink)
      labels_ = locate_rows(geometry, picture.view);
  } else if (picture.neighbourhood) {
    neighbourhood_.paint_spotlight(picture);
    labels_ = neighbourhood_.labels();
  } else if (picture.ranking) {
    labels_ = locate_foremost(*picture.ranking, picture.look());
  }
}

void Renderer::draw(const Picture& given, std::optional<DrawPath> forced) {
  const Picture picture = nets_.with_stars(given);
  const View& view = picture.view;
  if (picture.geometry != shown_.geometry || view != shown_.view) {
    workload_ = estimate_drawing_load(*picture.geometry, *picture.geometry->edges, view);
  }
  if (picture.geometry != shown_.geometry || view != shown_.view ||
      picture.wasted != shown_.wasted) {
    wasted_load_ = picture.wasted_edges().empty()
                       ? DrawingLoad()
                       : estimate_drawing_load(*picture.geometry, picture.wasted_edges(), view);
  }
  // Cells much smaller than a pixel would lose the frontier among them.
  const bool cells = picture.geometry->cells &&
                     (!picture.tree || workload_.edges < static_cast<double>(view.pixels()));
  const float weight =
      forced ? (forced == DrawPath::kDensity ? 1 : 0) : (cells ? 0 : density_weight(picture));
  const DrawPath path = forced.value_or(
      cells ? DrawPath::kCells : (weight < 0.5F ? DrawPath::kShapes : DrawPath::kDensity));
  if (picture == shown_ && path == path_ && weight == density_weight_ && complete()) return;
  if (!shown_.geometry || view.size() != shown_.view.size())
    make_target(texture_, framebuffer_, view.width, view.height);
  shown_ = {};  // in case painting throws

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, view.width, view.height);
  const Colour ground = themed(rgb(palette::kCanvas), view.theme);
  glClearColor(ground.r, ground.g, ground.b, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(no_attributes_.id());
  path_ = path;
  density_weight_ = weight;
  paint(picture);
  std::erase_if(labels_, [&](const Spot& spot) { return spot.vertex >= picture.first_net; });
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  device_.synchronize();
  check_gl("drawing the graph");
  shown_ = picture;
}

Image Renderer::snapshot(const Picture& picture, std::optional<DrawPath> forced) {
  do {
    draw(picture, forced);
  } while (!complete());
  return read();
}

Image Renderer::read() const {
  return read_texture(texture_, shown_.view.width, shown_.view.height);
}

VertexId Renderer::pick(Vec2 pixel, float reach, const Geometry& geometry) const {
  if (!shown_.geometry) return kNoVertex;
  if (path_ == DrawPath::kCells && shown_.geometry->edges == geometry.edges)
    return cells_.vertex_at(pixel);
  return pick_vertex(geometry, shown_.view, pixel, reach);
}

}  // namespace wavecut
