#include "app/ui/window/panes.hpp"

#include <algorithm>

namespace wavecut::ui {
namespace {

// Dragging towards `growth` widens the side; dragging it nearly shut collapses it, and a
// double click toggles it.
void divider(const char* name, ImVec2 from, float length, ImVec2 growth, float least_ems,
             Panes::Side& side) {
  const bool upright = growth.x != 0;
  const float grip = em(0.27F);
  const ImVec2 across = upright ? ImVec2{grip, 0} : ImVec2{0, grip};
  const ImVec2 along = upright ? ImVec2{0, length} : ImVec2{length, 0};
  ImGui::SetNextWindowPos(from - across);
  ImGui::SetNextWindowSize(along + across * 2);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::InvisibleButton(name, along + across * 2);
  mark(name);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (lit) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (lit && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    side.shown = !side.shown;
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    const ImVec2 moved = ImGui::GetMousePos() - from;
    const float wanted = (side.shown ? side.ems + side.extra_ems : 0) +
                         (moved.x * growth.x + moved.y * growth.y) / em(1);
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    side.shown = wanted > least_ems / 2;
    side.ems = std::max(
        std::min(wanted, (upright ? display.x * 0.4F : display.y * 0.6F) / em(1)) - side.extra_ems,
        least_ems);
  }
  ImGui::GetWindowDrawList()->AddRectFilled(from, from + along + across * ((lit ? 2 : 1) / grip),
                                            ink(lit ? kAccent : kRule));
  ImGui::End();
}

}  // namespace

void draw_pane(const char* name, Area area, ImGuiWindowFlags flags,
               const std::function<void()>& content) {
  if (area.size.x == 0 || area.size.y == 0) return;
  begin_pane(name, area, kPanel, flags);
  content();
  ImGui::End();
}

void Panes::fit_to(const Viewport& viewport, bool shows_page) {
  constexpr std::array kPlotsExtra{0.0F, 0.0F, 4.0F, 1.0F, 3.0F};  // for each tab
  plots.extra_ems = kPlotsExtra[static_cast<std::size_t>(viewport.settings.tab)];
  if (viewport.shows_parts() && viewport.parts.settings.measures()) plots.extra_ems += 3;
  controls.extra_ems = shows_page ? 2 : 0;
  stacked = viewport.document().engine() && viewport.shows_two() && !shows_page;
  if (stacked) plots.extra_ems = -3;
}

Panes::Areas Panes::arrange(Area room) const {
  const auto extent = [](Side side, float most) {
    return side.shown ? std::floor(std::min(em(side.ems + side.extra_ems), most)) : 0;
  };
  const auto [width, height] = room.size;
  const float left = extent(controls, width * 0.4F);
  const float right = extent(figures, width * 0.4F);
  const float above = height - extent(plots, height * 0.6F);
  if (stacked && controls.shown && figures.shown) {
    const float upper = std::floor(height * 0.56F);
    return {.controls = {room.corner, {left, upper}},
            .canvas = {room.corner + ImVec2{left, 0}, {width - left, above}},
            .figures = {room.corner + ImVec2{0, upper}, {left, height - upper}},
            .plots = {room.corner + ImVec2{left, above}, {width - left, height - above}}};
  }
  return {.controls = {room.corner, {left, above}},
          .canvas = {room.corner + ImVec2{left, 0}, {width - left - right, above}},
          .figures = {room.corner + ImVec2{width - right, 0}, {right, above}},
          .plots = {room.corner + ImVec2{0, above}, {width, height - above}}};
}

void Panes::draw_dividers(const Areas& areas) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  divider("Controls divider", areas.canvas.corner, areas.canvas.size.y, {1, 0}, 18, controls);
  if (areas.figures.corner.y == areas.canvas.corner.y)
    divider("Figures divider", areas.figures.corner, areas.figures.size.y, {-1, 0}, 16, figures);
  divider("Plots divider", areas.plots.corner, areas.plots.size.x, {0, -1}, 10, plots);
  ImGui::PopStyleVar(2);
}

}  // namespace wavecut::ui
