#include "app/ui/canvas.hpp"

#include <algorithm>

#include "app/ui/partition/film_marks.hpp"
#include "app/ui/partition/part_graph.hpp"
#include "app/ui/vertex_marks.hpp"
#include "app/ui/view_panel.hpp"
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

bool clicked_in_place(ImGuiMouseButton button) {
  const ImGuiIO& io = ImGui::GetIO();
  return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(button) &&
         io.MouseDragMaxDistanceSqr[button] < io.MouseDragThreshold * io.MouseDragThreshold;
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

void Canvas::fly_to_found(Model& model) {
  const Picture picture = model.picture(view());
  if (!picture.spotlight) return;
  const Stage& stage = model.stage();
  camera_.fly_to(spotlight_bounds(*picture.spotlight,
                                  *(stage.moving() ? stage.target().geometry : picture.geometry)));
}

void Canvas::move_camera(Model& model, ImVec2 size) {
  if (document_.lock() != model.document()) {
    document_ = model.document();
    held_ = kNoVertex;
    fit();
  }
  if (std::exchange(scene_, model.stage().scene()) != model.stage().scene()) camera_.fly_to({});
  if (const auto place = model.inspector().take_flight()) camera_.fly_to(place);
  camera_.update(in_pixels(size), ImGui::GetStyle().FontScaleDpi * density(),
                 model.geometry()->bounds);
}

bool Canvas::drag_vertex(Model& model, const Sheet& sheet) {
  constexpr float kGrip = 9;
  Stage& stage = model.stage();
  if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left) && stage.can_drag() &&
      sheet.picture.geometry == model.geometry())
    held_ = pick_vertex(*model.geometry(), view(), sheet.pointer(), kGrip * view().ink);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) held_ = kNoVertex;
  if (held_ == kNoVertex || !ImGui::IsItemActive() ||
      !ImGui::IsMouseDragging(ImGuiMouseButton_Left))
    return false;
  stage.drag(held_, camera_.by_hand().to_plane(sheet.pointer()));
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return true;
}

bool Canvas::pan_and_zoom(Model& model, const Sheet& sheet, bool painting) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool left = !painting && ImGui::IsMouseDragging(ImGuiMouseButton_Left);
  const bool dragging =
      ImGui::IsItemActive() && (left || ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                                ImGui::IsMouseDragging(ImGuiMouseButton_Right));
  if (dragging && left && !io.KeyShift && model.stage().orbits() && !model.uses(Tool::kWatch)) {
    const ImVec2 turn = io.MouseDelta * (0.1F / em(1));
    Orbit& orbit = model.stage().view.orbit;
    orbit.yaw += turn.x;
    orbit.pitch = clamp(orbit.pitch + turn.y, -1.55F, 1.55F);
    camera_.by_hand();  // or the picture would swell and shrink with its outline
  } else if (dragging) {
    pan(camera_.by_hand(), in_pixels(io.MouseDelta));
  } else if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    zoom_about(camera_.by_hand(), sheet.pointer(), std::pow(1.25F, io.MouseWheel));
  }
  if (dragging) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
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
  const bool resting =
      (painting || !drag_vertex(model, sheet)) && pan_and_zoom(model, sheet, painting);
  const float reach =
      std::max((Look::kLargestDisc + 1) * view().ink, painting ? 2 * brush.reach() : 0);
  const VertexId vertex = resting ? (sheet.side == Side::kCurrent ? renderer_ : *baseline_)
                                        .pick(sheet.pointer(), reach, *sheet.picture.geometry)
                                  : kNoVertex;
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
  if (clicked_in_place(ImGuiMouseButton_Right)) model.stage().found = vertex;
  if (!clicked_in_place(ImGuiMouseButton_Left)) return;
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
    // Cutting lines belong to the coordinates that were cut.
    const Placement& shown = *model.stage().placement();
    const bool as_cut = model.document()->graph().coordinates.empty() ||
                        (shown.settings.method == LayoutMethod::kCoordinates && !shown.edited);
    draw_film_marks(*scene, sheet, labels, as_cut);
    if (scene->pass() != nullptr || scene->step().level > 0) labels = {};
  }
  draw_vertex_marks(model, sheet, labels, brushing_ ? kNoVertex : hovered_.vertex);
  disc_ = model.shows_parts() && model.inspector().shown_view().part_graph
              ? draw_part_graph(model, sheet, hovered_.part)
              : kNoPart;
  if (baseline_) {
    draw_caption(model.inspector(), sheet);
  } else if (const std::string caption = view_caption(model); !caption.empty()) {
    chip(sheet.area.corner + ImVec2{em(0.5F), em(0.1F)}, caption);
  }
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
    return Sheet{side, {corner + ImVec2{left, 0}, size}, model.picture(view(), side)};
  };
  hovered_ = {};
  if (two) handle_pointer(model, brush, sheet(Side::kBaseline));
  handle_pointer(model, brush, sheet(Side::kCurrent));
  if (two) draw_sheet(model, sheet(Side::kBaseline), *baseline_);
  draw_sheet(model, sheet(Side::kCurrent), renderer_);
  if (brushing_) brush.draw_cursor(model.inspector());
}

}  // namespace wavecut::ui
