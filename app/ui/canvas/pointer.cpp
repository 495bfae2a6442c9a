#include "app/ui/canvas/pointer.hpp"

#include <algorithm>

#include "app/ui/canvas/vertex_marks.hpp"

namespace wavecut::ui {
namespace {

void choose_source(Searcher& searcher, VertexId vertex, bool another) {
  SearchSettings settings = searcher.settings();
  if (!another) settings.sources.clear();
  if (std::ranges::count(settings.sources, vertex) == 0) settings.sources.push_back(vertex);
  searcher.search(settings);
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
bool pan_and_zoom(Viewport& viewport, CameraAnimator& camera, const Tile& tile, bool painting) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool left = !painting && ImGui::IsMouseDragging(ImGuiMouseButton_Left);
  const bool dragging =
      ImGui::IsItemActive() && (left || ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                                ImGui::IsMouseDragging(ImGuiMouseButton_Right));
  if (dragging && left && !io.KeyShift && viewport.arranger.orbits() &&
      !viewport.uses(Tool::kWatch)) {
    const ImVec2 turn = io.MouseDelta * (0.1F / em(1));
    Orbit& orbit = viewport.settings.view.orbit;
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
Vec2 in_drawing(const Viewport& viewport, const Tile& tile) {
  const Placement& placed = *viewport.layout.placement();
  return tile.picture.view.to_plane(tile.pointer()) * (1 / placed.scale) + flat(placed.origin);
}

void click_on(Viewport& viewport, Searcher& searcher, const VertexFacts& facts) {
  if (viewport.shows_search() || viewport.shows_walk() || viewport.shows_parallel_dfs()) {
    if (facts.vertex != kNoVertex) choose_source(searcher, facts.vertex, ImGui::GetIO().KeyShift);
  } else if (viewport.uses(Tool::kLoad)) {
    if (facts.vertex != kNoVertex) viewport.settings.partition_tab.load.centre = facts.vertex;
  } else if (viewport.shows_parts()) {
    PartSelection& selection = viewport.parts.selection;
    const bool isolated = viewport.parts.shown_view().isolation != Isolation::kOff;
    if (isolated && facts.part == kNoPart) return;
    selection.select(facts.part == selection.selected() && !isolated ? kNoPart : facts.part);
  }
}

}  // namespace

bool Pointer::drag_vertex(Viewport& viewport, DrawingEditor& drawing, CameraAnimator& camera,
                          const Tile& tile) {
  constexpr float kGrip = 9;

  const View& view = camera.view();
  if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
      viewport.arranger.can_drag() && tile.picture.geometry == viewport.arranger.geometry()) {
    held_ = pick_vertex(*viewport.arranger.geometry(), view, tile.pointer(),
                        (drawing.active() ? Look::kLargestDisc : kGrip) * view.ink);
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || !viewport.arranger.can_drag() ||
      held_ >= viewport.document().graph().vertex_count()) {
    const VertexId dropped = std::exchange(held_, kNoVertex);
    // As an edit of its own, so that it can be undone.
    if (std::exchange(dragged_, false) && drawing.active()) {
      drawing.edit(
          [&](Sketch& sketch) { sketch.vertices[dropped].at = in_drawing(viewport, tile); });
    }
  }
  if (held_ == kNoVertex || !ImGui::IsItemActive() ||
      !ImGui::IsMouseDragging(ImGuiMouseButton_Left))
    return false;
  hold_still(camera);
  viewport.layout.drag(held_, view.to_plane(tile.pointer()));
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return dragged_ = true;
}

void Pointer::draw_by_hand(const Viewport& viewport, const PointerTargets& targets,
                           CameraAnimator& camera, const Tile& tile) {
  const bool left = clicked_in_place(ImGuiMouseButton_Left);
  if (!left && !clicked_in_place(ImGuiMouseButton_Right)) return;
  const VertexId vertex = hovered.vertex;
  const VertexId first = std::exchange(joining, kNoVertex);
  hold_still(camera);
  if (!left) {
    if (vertex != kNoVertex) targets.drawing.edit([&](Sketch& s) { s.remove_vertex(vertex); });
  } else if (vertex == kNoVertex) {
    targets.drawing.edit([&](Sketch& sketch) {
      sketch.add_vertex(in_drawing(viewport, tile));
      if (first != kNoVertex) sketch.toggle_edge(first, sketch.vertices.size() - 1);
    });
  } else if (ImGui::GetIO().KeyShift) {
    choose_source(targets.searcher, vertex, false);
  } else if (first == kNoVertex) {
    joining = vertex;
  } else if (first != vertex) {
    targets.drawing.edit([&](Sketch& sketch) { sketch.toggle_edge(first, vertex); });
  }
}

void Pointer::handle(Viewport& viewport, const PointerTargets& targets, CameraAnimator& camera,
                     const Tile& tile, const Renderer& renderer) {
  const char* name = tile.side == Side::kCurrent ? "Canvas" : "Baseline canvas";
  ImGui::SetCursorScreenPos(tile.area.corner);
  ImGui::InvisibleButton(name, tile.area.size,
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                             ImGuiButtonFlags_MouseButtonRight);
  mark(name);
  const bool painting = viewport.uses(Tool::kPaint);
  const bool resting = (painting || !drag_vertex(viewport, targets.drawing, camera, tile)) &&
                       pan_and_zoom(viewport, camera, tile, painting);
  const float reach = std::max((Look::kLargestDisc + 1) * camera.view().ink,
                               painting ? 2 * targets.brush.reach() : 0);
  const VertexId vertex =
      resting ? renderer.pick(tile.pointer(), reach, *tile.picture.geometry) : kNoVertex;
  if (vertex != kNoVertex) hovered = viewport.facts(vertex);
  if (vertex != kNoVertex) viewport.inside.pointing = {vertex};
  brushing = painting && resting;
  if (!targets.drawing.active() || ImGui::IsKeyPressed(ImGuiKey_Escape)) joining = kNoVertex;
  if (painting) {
    if (targets.brush.paint(targets.partitions, viewport, tile, hovered.part))
      targets.messages.notice.clear();
  }
  // A tooltip would give the answer away, and another source would change the question.
  if (Homework& homework = targets.homework; homework.problem() != nullptr) {
    if (vertex != kNoVertex && clicked_in_place(ImGuiMouseButton_Left) &&
        (homework.sets(TaskKind::kPick) || homework.sets(TaskKind::kPaint)))
      homework.click(vertex);
    return;
  }
  if (painting || !resting) return;
  if (targets.drawing.active()) return draw_by_hand(viewport, targets, camera, tile);

  if (disc != kNoPart && tile.side == Side::kCurrent && viewport.shows_parts()) {
    hovered.part = std::min(disc, viewport.parts.current()->metrics.part_count() - 1);
    ImGui::SetTooltip("%s", terms().format("Part {}", hovered.part).c_str());
  } else if (vertex != kNoVertex) {
    draw_vertex_tooltip(viewport, hovered);
  }
  if (clicked_in_place(ImGuiMouseButton_Right)) viewport.found = vertex;
  if (clicked_in_place(ImGuiMouseButton_Left)) click_on(viewport, targets.searcher, hovered);
}

}  // namespace wavecut::ui
