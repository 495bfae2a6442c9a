// Drawing a graph without a window.
#pragma once

#include "app/model/viewport/part_picture_cache.hpp"
#include "engine/layout/layout_run.hpp"
#include "render/camera.hpp"
#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"
#include "tests/support/pixels.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {

class DrawingTest : public OnBackend {
 protected:
  void SetUp() override {
    OnBackend::SetUp();
    if (IsSkipped() || HasFailure()) return;
    context = std::make_unique<OffscreenContext>(GetParam());
    renderer = std::make_unique<Renderer>(device());
  }

  void open(const std::string& source, VertexId from = 0) {
    engine = std::make_unique<Engine>(device(), source, ReadOptions{}, progress);
    search = engine->search({{from}}, progress);
    picture = {plain_geometry(*engine->default_layout(progress)),
               {.width = 400, .height = 320},
               search.tree};
    fit(picture.view, picture.geometry->bounds);
  }

  void go_to(Level level, Direction direction = Direction::kPush) {
    picture.moment = search.moment(level, direction, 1);
  }

  // Three parts of two columns each, in a grid of 6 by 6.
  Scored stripes() {
    open("gen:grid2d:n=36");
    picture.tree = nullptr;
    std::string text;
    for (VertexId v = 0; v < 36; ++v) text += fmt::format("{}\n", v % 6 / 2);
    return load_partition(*engine, Scratch().write("p", text));
  }

  void show(const Scored& scored, const PartStyle& view = {}, const PartFocus& focus = {}) {
    PartPictureCache().add_to(picture, engine->on_device(),
                              {scored, part_colours(*scored), view, focus});
  }

  [[nodiscard]] Vec2 on_screen(VertexId v) const {
    return picture.view.to_screen(picture.geometry->positions.download_at(v));
  }

  // The most ink near the middle of an edge.
  [[nodiscard]] Pixel edge_pixel(const Image& image, VertexId u, VertexId v) const {
    const Vec2 middle = (on_screen(u) + on_screen(v)) * 0.5F;
    return std::ranges::max(
        {pixel_at(image, middle - Vec2{0.5F, 0.5F}), pixel_at(image, middle + Vec2{0.5F, 0.5F})},
        {}, [](Pixel p) { return p.r + p.g + p.b; });
  }

  Progress progress;
  std::unique_ptr<OffscreenContext> context;
  std::unique_ptr<Renderer> renderer;
  std::unique_ptr<Engine> engine;
  wavecut::Search search;
  Picture picture;
};

}  // namespace wavecut::test
