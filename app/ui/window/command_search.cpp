#include "app/ui/window/command_search.hpp"

#include <imgui_stdlib.h>

#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {

void CommandSearch::draw(const std::function<void()>& commands) {
  if (std::exchange(opening_, false)) {
    search_ = {};
    ImGui::OpenPopup("commands");
  }
  // Held by its top, so that the box stays where it is as the list shrinks.
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({display.x / 2, em(5)}, ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSize({std::min(em(36), display.x), 0});
  if (!ImGui::BeginPopup("commands")) return;
  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputTextWithHint("##command", "Find a command", &search_.typed))
    search_.highlighted = 0;
  mark("Find a command");
  const int step = (ImGui::IsKeyPressed(ImGuiKey_DownArrow) ? 1 : 0) -
                   (ImGui::IsKeyPressed(ImGuiKey_UpArrow) ? 1 : 0);
  search_.highlighted = std::max(std::min(search_.highlighted + step, search_.listed - 1), 0);
  search_.entered = ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
                    ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
  search_.list(commands);
  if (search_.listed == 0) text("No command that can be used now has these words.", kMuted);
  if (search_.left_out > 0) text(fmt::format("and {} more", search_.left_out), kMuted);
  if (search_.chosen) ImGui::CloseCurrentPopup();
  close_on_escape();
  ImGui::EndPopup();
}

}  // namespace wavecut::ui
