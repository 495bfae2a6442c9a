#include "app/ui/window/shortcuts.hpp"

#include "app/ui/widgets/controls.hpp"

namespace wavecut::ui {
namespace {

void list_keys(const char* title, std::initializer_list<std::pair<const char*, const char*>> keys) {
  heading(title);
  for (const auto& [action, key] : keys) stat(action, key, {});
}

void list_shortcuts() {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.33F));
  ImGui::PushStyleVarX(ImGuiStyleVar_CellPadding, em(1.2F));
  if (ImGui::BeginTable("keys", 2)) {
    ImGui::TableNextColumn();
    list_keys("The timeline", {{"Play or pause", "Space"},
                               {"Step", "Left, Right"},
                               {"Ten steps", "Shift+Left, Shift+Right"},
                               {"First or last step", "Home, End"}});
    list_keys("The picture", {{"Pan, zoom, fit", "Drag, scroll, F"},
                              {"Orbit in 3D", "Drag; Shift-drag pans"},
                              {"Choose the source, or a part", "Click"},
                              {"Add a source", "Shift+Click"},
                              {"Move a vertex", "Drag it, in a small graph"},
                              {"Find a vertex", "Ctrl+F, or right-click it"},
                              {"Next view, its options", "V, O"},
                              {"Undo, redo", "Ctrl+Z, Ctrl+Y"}});
    list_keys("Files", {{"Open", "Ctrl+O"},
                        {"Save the scene", "Ctrl+S"},
                        {"Export a picture or a video", "Ctrl+E"}});
    ImGui::TableNextColumn();
    list_keys("Lessons and presenting", {{"Present", "F5"},
                                         {"Next or previous page", "Page Down, Page Up"},
                                         {"The same, while presenting", "Right, Left"},
                                         {"Step, while presenting", "Down, Up"},
                                         {"Blank the screen", "B or ."},
                                         {"Stop presenting", "Esc"}});
    list_keys("The window", {{"Find a command", "Ctrl+K"},
                             {"Choose a tab", "1 to 5"},
                             {"Enlarge a plot", "Click its title"},
                             {"Hide or show the panes", "H"},
                             {"Dark or light", "T"},
                             {"Larger, smaller, usual", "Ctrl++, Ctrl+-, Ctrl+0"},
                             {"Start screen", "Ctrl+H"},
                             {"Cancel or dismiss", "Esc"},
                             {"This sheet", "F1"},
                             {"Quit", "Ctrl+Q"}});
    ImGui::EndTable();
  }
  ImGui::PopStyleVar(2);
  const bool key =
      ImGui::IsKeyPressed(ImGuiKey_Escape, false) || ImGui::IsKeyPressed(ImGuiKey_F1, false);
  if (button("Close", -1) || (key && !ImGui::IsWindowAppearing())) ImGui::CloseCurrentPopup();
}

}  // namespace

void draw_shortcuts(bool opening) {
  if (opening) ImGui::OpenPopup("shortcuts");
  modal("shortcuts", {em(52), 0}, list_shortcuts);
}

}  // namespace wavecut::ui
