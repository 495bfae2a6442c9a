#include "app/ui/canvas/pointer.hpp"

#include <algorithm>

#include "app/model/editing.hpp"
#include "app/ui/canvas/vertex_marks.hpp"

namespace wavecut::ui {
namespace {

void choose_source(Model& model, VertexId vertex, bool another) {
  SearchSettings settings = model.search_settings();
  if (!another) settings.sources.clear();
  if (std::ranges::count(settings.sources, vertex) == 0) settings.sources.push_back(vertex);
  model.set_search(settings);
}

bool clicked_in_place(ImGuiMouseButton button) {
  const ImGuiIO& io = ImGui::GetIO();
  return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(button) &&
         io.MouseDragMaxDistanceSqr[button] < io.MouseDragThreshold * io.MouseDragThreshold;
}

// Or the picture would swell and shrink with its outline.
void hold_still(CameraAnimator& camera) {
  camera.by_hand([](View&) {});
}

// True if the pointer is at rest on the tile, or painting on it.
bool pan_and_zoom(Model& model, CameraAnimator& camera, const Tile& tile, bool painting) {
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
    hold_still(camera);
  } else if (dragging) {
    camera.by_hand([&](View& view) { pan(view, in_pixels(io.MouseDelta)); });
  } else if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    camera.by_hand(
        [&](View& view) { zoom_about(view, tile.pointer(), std::pow(1.25F, io.MouseWheel)); });
  }
  if (dragging) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  return ImGui::IsItemHovered() && !dragging;
}

// Where the pointer is, in the drawing's own coordinates.
Vec2 in_drawing(const Model& model, const Tile& tile) {
  const Placement& placed = *model.stage().placement();
  return tile.picture.view.to_plane(tile.pointer()) * (1 / placed.scale) + flat(placed.origin);
}

void click_on(Model& model, const VertexFacts& facts) {
  if (model.shows_search() || model.shows_walk()) {
    if (facts.vertex != kNoVertex) choose_source(model, facts.vertex, ImGui::GetIO().KeyShift);
  } else if (model.uses(Tool::kLoad)) {
    if (facts.vertex != kNoVertex) model.inspector().load_trial.hotspot.centre = facts.vertex;
  } else if (model.shows_parts()) {
    model.inspector().select(facts.part == model.inspector().selected() ? kNoPart : facts.part);
  }
}

}  // namespace

bool Pointer::drag_vertex(Model& model, CameraAnimator& camera, const Tile& tile) {
  constexpr float kGrip = 9;
  Stage& stage = model.stage();
  const View& view = camera.view();
  if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left) && stage.can_drag() &&
      tile.picture.geometry == model.geometry()) {
    held_ = pick_vertex(*model.geometry(), view, tile.pointer(),
                        (is_drawing(model) ? Look::kLargestDisc : kGrip) * view.ink);
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || !stage.can_drag() ||
      held_ >= model.document()->graph().vertex_count()) {
    const VertexId dropped = std::exchange(held_, kNoVertex);
    // As an edit of its own, so that it can be undone.
    if (std::exchange(dragged_, false) && is_drawing(model)) {
      edit_sketch(model,
                  [&](Sketch& sketch) { sketch.vertices[dropped].at = in_drawing(model, tile); });
    }
  }
  if (held_ == kNoVertex || !ImGui::IsItemActive() ||
      !ImGui::IsMouseDragging(ImGuiMouseButton_Left))
    return false;
  hold_still(camera);
  stage.drag(held_, view.to_plane(tile.pointer()));
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return dragged_ = true;
}

void Pointer::draw_by_hand(Model& model, CameraAnimator& camera, const Tile& tile) {
  const bool left = clicked_in_place(ImGuiMouseButton_Left);
  if (!left && !clicked_in_place(ImGuiMouseButton_Right)) return;
  const VertexId vertex = hovered.vertex;
  const VertexId first = std::exchange(joining, kNoVertex);
  hold_still(camera);
  if (!left) {
    if (vertex != kNoVertex) edit_sketch(model, [&](Sketch& s) { s.remove_vertex(vertex); });
  } else if (vertex == kNoVertex) {
    edit_sketch(model, [&](Sketch& sketch) {
      sketch.add_vertex(in_drawing(model, tile));
      if (first != kNoVertex) sketch.toggle_edge(first, sketch.vertices.size() - 1);
    });
  } else if (ImGui::GetIO().KeyShift) {
    choose_source(model, vertex, false);
  } else if (first == kNoVertex) {
    joining = vertex;
  } else if (first != vertex) {
    edit_sketch(model, [&](Sketch& sketch) { sketch.toggle_edge(first, vertex); });
  }
}

void Pointer::handle(Model& model, Brush& brush, CameraAnimator& camera, const Tile& tile,
                     const Renderer& renderer) {
  const char* name = tile.side == Side::kCurrent ? "Canvas" : "Baseline canvas";
  ImGui::SetCursorScreenPos(tile.area.corner);
  ImGui::InvisibleButton(name, tile.area.size,
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  mark(name);
  const bool painting = model.uses(Tool::kPaint);
  const bool resting = (painting || !drag_vertex(model, camera, tile)) &&
                       pan_and_zoom(model, camera, tile, painting);
  const float reach =
      std::max((Look::kLargestDisc + 1) * camera.view().ink, painting ? 2 * brush.reach() : 0);
  const VertexId vertex =
      resting ? renderer.pick(tile.pointer(), reach, *tile.picture.geometry) : kNoVertex;
  if (vertex != kNoVertex) hovered = model.facts(vertex);
  if (vertex != kNoVertex) model.inside.pointing = {vertex};
  brushing = painting && resting;
  if (!is_drawing(model) || ImGui::IsKeyPressed(ImGuiKey_Escape)) joining = kNoVertex;
  if (painting) return brush.paint(model, tile, hovered.part);
  if (!resting) return;
  if (is_drawing(model)) return draw_by_hand(model, camera, tile);

  if (disc != kNoPart && tile.side == Side::kCurrent && model.shows_parts()) {
    hovered.part = std::min(disc, model.partition()->metrics.part_count() - 1);
    ImGui::SetTooltip("Part %u", hovered.part);
  } else if (vertex != kNoVertex) {
    draw_vertex_tooltip(model, hovered);
  }
  if (clicked_in_place(ImGuiMouseButton_Right)) model.stage().found = vertex;
  if (clicked_in_place(ImGuiMouseButton_Left)) click_on(model, hovered);
}

}  // namespace wavecut::ui
