#include "app/build_info.hpp"
#include "app/model/editing.hpp"
#include "app/scene/library.hpp"
#include "app/ui/files/export_menu.hpp"
#include "app/ui/graph/graph_panel.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/window/start_screen.hpp"
#include "app/ui/window/window_state.hpp"
#include "core/generators/generate.hpp"

namespace wavecut::ui {
namespace {

void list_file_items(WindowState& state) {
  Model& model = state.model;
  const bool open = state.shows_graph();
  if (menu_item("Start screen", "Ctrl+H", model.document() != nullptr, state.at_start))
    state.at_start = !state.at_start;
  if (menu_item("Open…", "Ctrl+O")) ask_for_graph(model, state.files);
  draw_recent_menu(model);
  if (menu_item("Open a partition…", nullptr, open)) ask_for_part_file(model, state.files);
  menu("Generate", [&] {
    for (const Generator& generator : generators()) {
      if (ImGui::MenuItem(std::string(generator.title).c_str()))
        model.open(fmt::format("{}{}", kGeneratorPrefix, generator.name));
    }
  });
  if (menu_item("Draw a new graph")) start_drawing(model);
  ImGui::Separator();
  if (menu_item("Save scene", "Ctrl+S", open)) ask_to_save_scene(model, state.files, false);
  if (menu_item("Save scene as…", "Ctrl+Shift+S", open))
    ask_to_save_scene(model, state.files, true);
  menu(
      "Export",
      [&] {
        if (menu_item("Picture or video…", "Ctrl+E")) state.pictures.open();
        ImGui::Separator();
        list_exports(model, state.files);
      },
      open);
  ImGui::Separator();
  if (menu_item("Quit", "Ctrl+Q")) state.ask_to_quit();
}

void list_view_items(WindowState& state) {
  Preferences& liked = state.preferences;
  if (menu_item("Fit the graph", "F")) state.model.camera.reset();
  if (menu_item("Present, full screen", "F5", state.shows_graph())) state.model.presenting = true;
  ImGui::Separator();
  ImGui::MenuItem(state.model.lesson ? "Lesson" : "Controls", nullptr, &state.panes.controls.shown);
  ImGui::MenuItem("Figures", nullptr, &state.panes.figures.shown);
  ImGui::MenuItem("Plots", nullptr, &state.panes.plots.shown);
  if (menu_item("Hide or show all", "H")) state.toggle_panes();
  ImGui::Separator();
  if (menu_item("Dark", "T", true, liked.theme == Theme::kDark)) liked.theme = Theme::kDark;
  if (menu_item("Light", "T", true, liked.theme == Theme::kLight)) liked.theme = Theme::kLight;
  ImGui::Separator();
  if (menu_item("Larger", "Ctrl++")) state.enlarge(1);
  if (menu_item("Smaller", "Ctrl+-")) state.enlarge(-1);
  if (menu_item("Usual size", "Ctrl+0", liked.scale != 1)) liked.scale = 1;
}

void list_lesson_items(WindowState& state) {
  for (const BuiltIn& lesson : built_in_lessons()) {
    if (menu_item(lesson.title.c_str())) state.model.open(lesson.name);
    explain(lesson.summary);
  }
  ImGui::Separator();
  if (menu_item("One of your own…")) ask_for_graph(state.model, state.files);
  if (menu_item("The tour")) start_tour(state.model);
}

}  // namespace

void draw_menus(WindowState& state) {
  {
    const Emphasis emphasis;
    text("Wavecut", palette::kPlain);
  }
  ImGui::Dummy({em(0.3F), 0});
  menu("File", [&] { list_file_items(state); });
  menu("View", [&] { list_view_items(state); });
  menu("Lessons", [&] { list_lesson_items(state); });
  menu("Help", [&] {
    state.opens_shortcuts |= menu_item("Shortcuts", "F1");
    text(fmt::format("Wavecut {}", build_commit()), kMuted);
  });
}

}  // namespace wavecut::ui
