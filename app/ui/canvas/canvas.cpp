#include "app/ui/canvas/canvas.hpp"

#include <algorithm>

#include "app/ui/canvas/vertex_marks.hpp"
#include "app/ui/graph/view_panel.hpp"
#include "app/ui/inside/panels.hpp"
#include "app/ui/partition/part_graph.hpp"
#include "app/ui/partition/step_marks.hpp"
#include "app/ui/widgets/pen.hpp"
#include "core/text.hpp"
#include "render/svg.hpp"

namespace wavecut::ui {
namespace {

void draw_caption(const Inspector& inspector, const Tile& tile) {
  const PartitionEntry& entry =
      *(tile.side == Side::kCurrent ? inspector.list.current() : inspector.list.baseline());
  chip(tile.area.corner + ImVec2{em(0.6F), em(0.6F)},
       elided(fmt::format("{} · cut {}", entry.title, grouped(entry.scored->metrics.edge_cut())),
              tile.area.size.x - em(2)));
  pen::line(tile.area.corner, tile.area.corner + ImVec2{0, tile.area.size.y}, ink(kRule));
}

}  // namespace

void Canvas::fly_to_found() {
  const Picture picture = model_.picture(view());
  if (!picture.neighbourhood) return;
  const Stage& stage = model_.stage();
  const Geometry& there = *(stage.moving() ? stage.target().geometry : picture.geometry);
  camera_.fly_to(neighbourhood_bounds(*picture.neighbourhood, there));
}

void Canvas::move_camera(ImVec2 size) {
  const bool same_graph = std::exchange(document_, model_.document()).lock() == model_.document();
  if (!same_graph) pointer_ = {};
  if (const auto place = model_.inspector().take_flight()) camera_.fly_to(*place);
  const Vec2 pixels = in_pixels(size);
  camera_.update({.width = std::max(static_cast<int>(pixels.x), 16),
                  .height = std::max(static_cast<int>(pixels.y), 16),
                  .ink = ImGui::GetStyle().FontScaleDpi * density(),
                  .theme = GuiContext::current()->theme},
                 model_.geometry()->bounds, same_graph && purpose_ == Purpose::kScreen);
}

void Canvas::draw_marks(const Tile& tile, std::span<const Spot> labels) {
  if (const PartitionPlayback* scene = model_.shows_parts() ? model_.inspector().film() : nullptr) {
    // Cutting lines belong to the coordinates that were cut.
    const Placement& shown = *model_.stage().placement();
    const bool as_cut = model_.document()->graph().coordinates.empty() ||
                        (shown.settings.method == LayoutMethod::kCoordinates && !shown.edited);
    draw_step_marks(*scene, tile, labels, as_cut);
    if (scene->pass() != nullptr || scene->step().level > 0) labels = {};
  }
  VertexId pointed = pointer_.brushing ? kNoVertex : hovered().vertex;
  if (model_.shows_walk()) {
    draw_walk_marks(model_, tile, pointer_.joining);
    if (pointed == kNoVertex) pointed = model_.inside.pointed.row;
  }
  draw_vertex_marks(model_, tile, labels, pointed);
  pointer_.disc = model_.shows_parts() && model_.inspector().shown_view().part_graph
                      ? draw_part_graph(model_, tile, hovered().part)
                      : kNoPart;
  if (baseline_) {
    draw_caption(model_.inspector(), tile);
  } else if (const std::string caption = view_caption(model_); !caption.empty() && captioned) {
    chip(tile.area.corner + ImVec2{em(0.5F), em(0.1F)}, caption);
  }
}

void Canvas::draw_tile(const Tile& tile, Renderer& renderer) {
  const ImVec2 end = tile.area.corner + tile.area.size;
  if (!behind_) renderer.draw(tile.picture);
  while (purpose_ == Purpose::kFile && !renderer.complete()) renderer.draw(tile.picture);
  ImGui::GetWindowDrawList()->AddImage(renderer.texture(), tile.area.corner, end);
  if (behind_) return;
  Svg* svg = GuiContext::current()->svg;
  if (svg != nullptr) {
    svg->begin_clip(in_pixels(tile.area.corner), in_pixels(end));
    svg->picture(tile.picture, in_pixels(tile.area.corner));
  }
  ImGui::PushClipRect(tile.area.corner, end, true);
  draw_marks(tile, renderer.labels());
  ImGui::PopClipRect();
  if (svg != nullptr) svg->end_clip();
}

void Canvas::draw(Area area, Brush* brush, bool device_free) {
  behind_ = !device_free;
  const bool two = model_.shows_parts() && model_.inspector().comparison() != nullptr;
  if (!two) baseline_.reset();
  if (two && !baseline_) baseline_ = std::make_unique<Renderer>(model_.device(), purpose_);
  const ImVec2 size{std::floor(area.size.x / (two ? 2 : 1)), area.size.y};
  move_camera(size);

  const auto tile = [&](Side side) {
    const float left = two && side == Side::kCurrent ? size.x : 0;
    return Tile{side, {area.corner + ImVec2{left, 0}, size}, model_.picture(view(), side)};
  };
  mark("Canvas", {area.corner + ImVec2{two ? size.x : 0, 0}, size});
  pointer_.hovered = {};
  if (brush != nullptr) {
    if (two) pointer_.handle(model_, *brush, camera_, tile(Side::kBaseline), *baseline_);
    pointer_.handle(model_, *brush, camera_, tile(Side::kCurrent), renderer_);
  }
  if (two) draw_tile(tile(Side::kBaseline), *baseline_);
  draw_tile(tile(Side::kCurrent), renderer_);
  if (brush != nullptr && pointer_.brushing) brush->draw_cursor(model_.inspector());
}

}  // namespace wavecut::ui
