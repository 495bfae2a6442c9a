#include "app/build_info.hpp"
#include "app/model/lesson/library.hpp"

#include "app/ui/files/export_menu.hpp"
#include "app/ui/graph/graph_panel.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/search/given_panel.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/window/start_screen.hpp"
#include "app/ui/window/window_state.hpp"
#include "core/generators/generate.hpp"

namespace wavecut::ui {
namespace {

void list_file_items(WindowState& state) {
  Session& session = state.session;
  const bool open = state.shows_graph();
  if (menu_item("Start screen", "Ctrl+H", session.document.engine() != nullptr, state.at_start))
    state.at_start = !state.at_start;
  if (menu_item("Open…", "Ctrl+O")) ask_for_graph(state.session.opener, state.files);
  draw_recent_menu(session.opener);
  if (menu_item("Open a partition…", nullptr, open)) ask_for_part_file(session.opener, state.files);
  if (menu_item("Open your search's result…", nullptr, open))
    ask_for_result(session.opener, state.files);
  if (menu_item("Open your times by level…", nullptr, open))
    ask_for_costs(session.opener, state.files);
  menu("Generate", [&] {
    for (const Generator& generator : generators()) {
      if (ImGui::MenuItem(std::string(generator.title).c_str()))
        session.opener.open(fmt::format("{}{}", kGeneratorPrefix, generator.name));
    }
  });
  if (menu_item("Draw a new graph")) session.drawing.start_new();
  ImGui::Separator();
  if (menu_item("Save scene", "Ctrl+S", open))
    ask_to_save_scene(session.document, session.saver, state.files, false);
  if (menu_item("Save scene as…", "Ctrl+Shift+S", open))
    ask_to_save_scene(session.document, session.saver, state.files, true);
  menu(
      "Export",
      [&] {
        if (menu_item("Picture or video…", "Ctrl+E")) state.pictures.open();
        ImGui::Separator();
        list_exports(session.viewport, session.saver, state.files);
      },
      open);
  ImGui::Separator();
  if (menu_item("Quit", "Ctrl+Q")) state.ask_to_quit();
}

void list_view_items(WindowState& state) {
  Preferences& liked = state.preferences;
  if (menu_item("Fit the graph", "F")) state.session.viewport.settings.camera.reset();
  if (menu_item("Present, full screen", "F5", state.shows_graph()))
    state.session.lessons.presenting = true;
  ImGui::Separator();
  ImGui::MenuItem(state.session.lessons.run ? "Lesson" : "Controls", nullptr,
                  &state.panes.controls.shown);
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
    if (menu_item(lesson.title.c_str())) state.session.opener.open(lesson.name);
    explain(lesson.summary);
  }
  ImGui::Separator();
  if (menu_item("One of your own…")) ask_for_graph(state.session.opener, state.files);
  if (menu_item("The tour")) state.session.opener.start_tour();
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
