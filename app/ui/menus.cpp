#include "app/build_info.hpp"
#include "app/model/editing.hpp"
#include "app/scene/library.hpp"
#include "app/ui/controls.hpp"
#include "app/ui/desk.hpp"
#include "app/ui/export_menu.hpp"
#include "app/ui/graph_panel.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/start_screen.hpp"
#include "core/generators/generate.hpp"

namespace wavecut::ui {
namespace {

void list_file_items(Desk& desk) {
  Model& model = desk.model;
  const bool open = desk.shows_graph();
  if (menu_item("Start screen", "Ctrl+H", model.document() != nullptr, desk.at_start))
    desk.at_start = !desk.at_start;
  if (menu_item("Open…", "Ctrl+O")) ask_for_graph(model, desk.files);
  draw_recent_menu(model);
  if (menu_item("Open a partition…", nullptr, open)) ask_for_part_file(model, desk.files);
  menu("Generate", [&] {
    for (const Generator& generator : generators()) {
      if (ImGui::MenuItem(std::string(generator.title).c_str()))
        model.open(fmt::format("{}{}", kGeneratorPrefix, generator.name));
    }
  });
  if (menu_item("Draw a new graph")) start_drawing(model);
  ImGui::Separator();
  if (menu_item("Save scene", "Ctrl+S", open)) ask_to_save_scene(model, desk.files, false);
  if (menu_item("Save scene as…", "Ctrl+Shift+S", open)) ask_to_save_scene(model, desk.files, true);
  menu(
      "Export",
      [&] {
        if (menu_item("Picture or video…", "Ctrl+E")) desk.pictures.open();
        ImGui::Separator();
        list_exports(model, desk.files);
      },
      open);
  ImGui::Separator();
  if (menu_item("Quit", "Ctrl+Q")) desk.ask_to_quit();
}

void list_view_items(Desk& desk) {
  Preferences& liked = desk.preferences;
  if (menu_item("Fit the graph", "F")) desk.model.camera.reset();
  if (menu_item("Present, full screen", "F5", desk.shows_graph())) desk.model.presenting = true;
  ImGui::Separator();
  ImGui::MenuItem(desk.model.lesson ? "Lesson" : "Controls", nullptr, &desk.panes.controls.shown);
  ImGui::MenuItem("Figures", nullptr, &desk.panes.figures.shown);
  ImGui::MenuItem("Plots", nullptr, &desk.panes.plots.shown);
  if (menu_item("Hide or show all", "H")) desk.toggle_panes();
  ImGui::Separator();
  if (menu_item("Dark", "T", true, liked.theme == Theme::kDark)) liked.theme = Theme::kDark;
  if (menu_item("Light", "T", true, liked.theme == Theme::kLight)) liked.theme = Theme::kLight;
  ImGui::Separator();
  if (menu_item("Larger", "Ctrl++")) desk.enlarge(1);
  if (menu_item("Smaller", "Ctrl+-")) desk.enlarge(-1);
  if (menu_item("Usual size", "Ctrl+0", liked.scale != 1)) liked.scale = 1;
}

void list_lesson_items(Desk& desk) {
  for (const BuiltIn& lesson : built_in_lessons()) {
    if (menu_item(lesson.title.c_str())) desk.model.open(lesson.name);
    explain(lesson.summary);
  }
  ImGui::Separator();
  if (menu_item("One of your own…")) ask_for_graph(desk.model, desk.files);
  if (menu_item("The tour")) start_tour(desk.model);
}

}  // namespace

void draw_menus(Desk& desk) {
  {
    const Emphasis emphasis;
    text("Wavecut", palette::kPlain);
  }
  ImGui::Dummy({em(0.3F), 0});
  menu("File", [&] { list_file_items(desk); });
  menu("View", [&] { list_view_items(desk); });
  menu("Lessons", [&] { list_lesson_items(desk); });
  menu("Help", [&] {
    desk.opens_shortcuts |= menu_item("Shortcuts", "F1");
    text(fmt::format("Wavecut {}", build_commit()), kMuted);
  });
}

}  // namespace wavecut::ui
