#include "app/ui/canvas.hpp"

#include <algorithm>

#include "app/ui/partition/film_marks.hpp"
#include "app/ui/partition/part_graph.hpp"
#include "app/ui/vertex_marks.hpp"
#include "core/text.hpp"
#include "render/camera.hpp"

namespace wavecut::ui {
namespace {

void choose_source(Model& model, VertexId vertex) {
  SearchSettings settings = model.search_settings();
  if (!ImGui::GetIO().KeyShift) settings.sources.clear();
  if (std::ranges::count(settings.sources, vertex) == 0) settings.sources.push_back(vertex);
  model.set_search(settings);
}

bool clicked_in_place() {
  const ImGuiIO& io = ImGui::GetIO();
  return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
         io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] <
             io.MouseDragThreshold * io.MouseDragThreshold;
}

void draw_caption(const Inspector& inspector, const Sheet& sheet) {
  const PartitionEntry& entry =
      *(sheet.side == Side::kCurrent ? inspector.list.current() : inspector.list.baseline());
  chip(sheet.area.corner + ImVec2{em(0.6F), em(0.6F)},
       elided(fmt::format("{} · cut {}", entry.title, grouped(entry.scored->metrics.edge_cut())),
              sheet.area.size.x - em(2)));
  ImGui::GetWindowDrawList()->AddLine(sheet.area.corner,
                                      sheet.area.corner + ImVec2{0, sheet.area.size.y}, ink(kRule));
}

}  // namespace

void Canvas::fit() {
  fitted_ = true;
  flight_.reset();
}

void Canvas::move_camera(Model& model, ImVec2 size) {
  constexpr double kFlightMs = 650;
  view_.width = std::max(static_cast<int>(in_pixels(size).x), 16);
  view_.height = std::max(static_cast<int>(in_pixels(size).y), 16);
  view_.ink = ImGui::GetStyle().FontScaleDpi * density();
  if (geometry_.lock() != model.geometry()) {
    geometry_ = model.geometry();
    fit();
  }
  if (fitted_) wavecut::fit(view_, model.geometry()->bounds);
  if (const auto place = model.inspector().take_flight()) {
    flight_ = {view_, *place};
    fitted_ = false;
  }
  if (!flight_) return;
  wavecut::fit(view_, flight_->to, 1e-4F);
  view_.zoom = limited_zoom(view_.zoom);
  const auto t = static_cast<float>(flight_->clock.ms() / kFlightMs);
  if (t >= 1) return flight_.reset();
  view_ = between(flight_->from, view_, t);
}

bool Canvas::pan_and_zoom(const Sheet& sheet, bool painting) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool dragging =
      ImGui::IsItemActive() &&
      ((!painting && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) ||
       ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsMouseDown(ImGuiMouseButton_Right));
  const bool zooming = ImGui::IsItemHovered() && io.MouseWheel != 0;
  if (dragging) {
    pan(view_, in_pixels(io.MouseDelta));
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  } else if (zooming) {
    zoom_about(view_, sheet.pointer(), std::pow(1.25F, io.MouseWheel));
  }
  if (dragging || zooming) {
    fitted_ = false;
    flight_.reset();
  }
  return ImGui::IsItemHovered() && !dragging;
}

void Canvas::handle_pointer(Model& model, Brush& brush, const Sheet& sheet) {
  const char* name = sheet.side == Side::kCurrent ? "Canvas" : "Baseline canvas";
  ImGui::SetCursorScreenPos(sheet.area.corner);
  ImGui::InvisibleButton(name, sheet.area.size,
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  mark(name);
  const bool painting = model.uses(Tool::kPaint);
  const bool resting = pan_and_zoom(sheet, painting);
  const float reach =
      std::max((Look::kLargestDisc + 1) * view_.ink, painting ? 2 * brush.reach() : 0);
  const VertexId vertex =
      resting ? pick_vertex(*sheet.picture.geometry, view_, sheet.pointer(), reach) : kNoVertex;
  if (vertex != kNoVertex) hovered_ = model.facts(vertex);
  brushing_ = painting && resting;
  if (painting) return brush.paint(model, sheet, hovered_.part);
  if (!resting) return;

  if (disc_ != kNoPart && sheet.side == Side::kCurrent && model.shows_parts()) {
    hovered_.part = std::min(disc_, model.partition()->metrics.part_count() - 1);
    ImGui::SetTooltip("Part %u", hovered_.part);
  } else if (vertex != kNoVertex) {
    draw_vertex_tooltip(model, hovered_);
  }
  if (!clicked_in_place()) return;
  if (model.shows_search()) {
    if (vertex != kNoVertex) choose_source(model, vertex);
  } else if (model.uses(Tool::kLoad)) {
    if (vertex != kNoVertex) model.inspector().load_trial.hotspot.centre = vertex;
  } else if (model.shows_parts()) {
    model.inspector().select(hovered_.part == model.inspector().selected() ? kNoPart
                                                                           : hovered_.part);
  }
}

void Canvas::draw_sheet(const Model& model, const Sheet& sheet, Renderer& renderer) {
  const ImVec2 end = sheet.area.corner + sheet.area.size;
  if (!behind_) renderer.draw(sheet.picture);
  ImGui::GetWindowDrawList()->AddImage(renderer.texture(), sheet.area.corner, end);
  if (behind_) return;
  ImGui::PushClipRect(sheet.area.corner, end, true);
  std::span<const Spot> labels = renderer.labels();
  if (const FilmScene* scene = model.shows_parts() ? model.inspector().film() : nullptr) {
    draw_film_marks(*scene, sheet, labels);
    if (scene->pass() != nullptr || sheet.picture.geometry != model.geometry()) labels = {};
  }
  draw_vertex_marks(model, sheet, labels, brushing_ ? kNoVertex : hovered_.vertex);
  disc_ = model.shows_parts() && model.inspector().shown_view().part_graph
              ? draw_part_graph(model, sheet, hovered_.part)
              : kNoPart;
  if (baseline_) draw_caption(model.inspector(), sheet);
  ImGui::PopClipRect();
}

void Canvas::draw(Model& model, Brush& brush, bool device_free) {
  behind_ = !device_free;
  const bool two = model.shows_parts() && model.inspector().comparison() != nullptr;
  if (!two) baseline_.reset();
  if (two && !baseline_) baseline_ = std::make_unique<Renderer>(model.device());
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size{std::floor(ImGui::GetWindowWidth() / (two ? 2 : 1)), ImGui::GetWindowHeight()};
  move_camera(model, size);

  const auto sheet = [&](Side side) {
    const float left = two && side == Side::kCurrent ? size.x : 0;
    return Sheet{side, {corner + ImVec2{left, 0}, size}, model.picture(view_, side)};
  };
  hovered_ = {};
  if (two) handle_pointer(model, brush, sheet(Side::kBaseline));
  handle_pointer(model, brush, sheet(Side::kCurrent));
  if (two) draw_sheet(model, sheet(Side::kBaseline), *baseline_);
  draw_sheet(model, sheet(Side::kCurrent), renderer_);
  if (brushing_) brush.draw_cursor(model.inspector());
}

}  // namespace wavecut::ui
