#include "app/ui/canvas/canvas.hpp"

#include <algorithm>

#include "app/ui/canvas/vertex_marks.hpp"
#include "app/ui/graph/view_panel.hpp"
#include "app/ui/inside/panels.hpp"
#include "app/ui/partition/part_graph.hpp"
#include "app/ui/partition/step_marks.hpp"
#include "app/ui/widgets/pen.hpp"
#include "core/text.hpp"

namespace wavecut::ui {
namespace {

// Empty unless the picture shows the edges that a level examines.
std::string work_caption(const Picture& picture) {
  if (!picture.wasted) return {};
  const char* direction = picture.moment.direction == Direction::kPush ? "Push" : "Pull";
  if (picture.wasted->examined == 0)
    return fmt::format("{} has no edge left to examine", direction);
  const EdgeId useful = picture.moment.next_frontier;
  return fmt::format("{} examines {}: {} useful, {} wasted", direction,
                     counted(picture.wasted->examined, "edge"), grouped(useful),
                     grouped(picture.wasted->examined - useful));
}

std::string partition_caption(const PartitionTools& parts, Side side) {
  const PartitionEntry& entry =
      *(side == Side::kCurrent ? parts.list().current() : parts.list().baseline());
  return fmt::format("{} · cut {}", entry.title, grouped(entry.scored->metrics.edge_cut()));
}

}  // namespace

void Canvas::fly_to_found() {
  const Picture picture = viewport_.picture(view());
  if (!picture.neighbourhood) return;
  const Arranger& arranger = viewport_.arranger;
  const Geometry& there = *(arranger.moving() ? arranger.target().geometry : picture.geometry);
  camera_.fly_to(neighbourhood_bounds(*picture.neighbourhood, there));
}

void Canvas::move_camera(ImVec2 size) {
  const std::shared_ptr<Engine>& engine = viewport_.document().engine();
  const bool same_graph = std::exchange(engine_, engine).lock() == engine;
  if (!same_graph) pointer_ = {};
  if (const auto place = viewport_.parts.take_flight(viewport_.arranger.geometry()))
    camera_.fly_to(*place);
  const bool at_rest = !viewport_.layout.busy() && !viewport_.arranger.moving();
  if (const VertexId wrong = at_rest ? viewport_.search.take_flight() : kNoVertex;
      wrong != kNoVertex) {
    constexpr unsigned kHops = 8;
    camera_.fly_to(
        neighbourhood_bounds(find_neighbourhood(engine->on_device().edges, wrong, kHops, nullptr),
                             *viewport_.arranger.geometry()));
  }
  // An isolated part fills the picture, and so does what a filter keeps.
  const bool isolated =
      viewport_.kept() != nullptr ||
      (viewport_.shows_parts() && viewport_.parts.shown_view().isolation != Isolation::kOff);
  const Box bounds =
      (isolated ? viewport_.picture({}).geometry : viewport_.arranger.geometry())->bounds;
  const Vec2 pixels = in_pixels(size);
  camera_.update({.width = std::max(static_cast<int>(pixels.x), 16),
                  .height = std::max(static_cast<int>(pixels.y), 16),
                  .ink = ImGui::GetStyle().FontScaleDpi * density(),
                  .theme = GuiContext::current()->theme},
                 bounds, same_graph && purpose_ == Purpose::kScreen);
}

void Canvas::draw_marks(const Tile& tile, std::span<const Spot> labels) {
  if (const PartitionPlayback* playback =
          viewport_.shows_parts() ? viewport_.parts.playback() : nullptr) {
    // Cutting lines belong to the coordinates that were cut.
    const Placement& shown = *viewport_.layout.placement();
    const bool as_cut = viewport_.document().graph().coordinates.empty() ||
                        (shown.settings.method == LayoutMethod::kCoordinates && !shown.edited);
    draw_step_marks(*playback, tile, labels, as_cut);
    if (playback->pass() != nullptr || playback->step().level > 0) labels = {};
  }
  VertexId pointed = pointer_.brushing ? kNoVertex : hovered().vertex;
  if (viewport_.shows_walk()) {
    draw_walk_marks(viewport_.inside, tile, pointer_.joining);
    if (pointed == kNoVertex) pointed = viewport_.inside.pointed.row;
  }
  draw_vertex_marks(viewport_, tile, labels, pointed);
  pointer_.disc = viewport_.shows_parts() && viewport_.parts.shown_view().part_graph
                      ? draw_part_graph(viewport_, tile, hovered().part)
                      : kNoPart;
  if (baseline_ && tile.side == Side::kCurrent)
    pen::line(tile.area.corner, tile.area.corner + ImVec2{0, tile.area.size.y}, ink(kRule));
  if (!baseline_ && !captioned) return;
  ImVec2 corner = tile.area.corner + ImVec2{em(0.5F), em(0.3F)};
  for (const std::string& caption :
       {baseline_ && viewport_.shows_parts() ? partition_caption(viewport_.parts, tile.side)
                                             : work_caption(tile.picture),
        baseline_ ? "" : view_caption(viewport_)}) {
    if (caption.empty()) continue;
    chip(corner, elided(caption, tile.area.size.x - em(1.5F)));
    corner.y += em(1.6F);
  }
}

void Canvas::draw_tile(const Tile& tile, Renderer& renderer) {
  const ImVec2 end = tile.area.corner + tile.area.size;
  if (!behind_) renderer.draw(tile.picture);
  while (purpose_ == Purpose::kFile && !renderer.complete()) renderer.draw(tile.picture);
  ImGui::GetWindowDrawList()->AddImage(renderer.texture(), tile.area.corner, end);
  if (behind_) return;
  GuiContext::current()->renderers[renderer.texture()] = &renderer;
  ImGui::PushClipRect(tile.area.corner, end, true);
  draw_marks(tile, renderer.labels());
  ImGui::PopClipRect();
}

void Canvas::draw(Area area, const PointerTargets* targets, bool device_free) {
  behind_ = !device_free;
  const bool two = viewport_.shows_two();
  if (!two) baseline_.reset();
  if (two && !baseline_) baseline_ = std::make_unique<Renderer>(device_, purpose_);
  const ImVec2 size{std::floor(area.size.x / (two ? 2 : 1)), area.size.y};
  move_camera(size);

  const auto tile = [&](Side side) {
    const float left = two && side == Side::kCurrent ? size.x : 0;
    return Tile{side, {area.corner + ImVec2{left, 0}, size}, viewport_.picture(view(), side)};
  };
  mark("Canvas", {area.corner + ImVec2{two ? size.x : 0, 0}, size});
  pointer_.hovered = {};
  if (targets != nullptr) {
    if (two) pointer_.handle(viewport_, *targets, camera_, tile(Side::kBaseline), *baseline_);
    pointer_.handle(viewport_, *targets, camera_, tile(Side::kCurrent), renderer_);
  }
  if (two) draw_tile(tile(Side::kBaseline), *baseline_);
  draw_tile(tile(Side::kCurrent), renderer_);
  if (targets != nullptr && pointer_.brushing) targets->brush.draw_cursor(viewport_.parts);
}

}  // namespace wavecut::ui
