#include "app/build_info.hpp"
#include "app/model/lesson/library.hpp"
#include "app/model/session/captured_scene.hpp"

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
      if (menu_item(std::string(generator.title).c_str()))
        session.opener.open(fmt::format("{}{}", kGeneratorPrefix, generator.name));
    }
  });
  if (menu_item("Draw a new graph")) session.drawing.start_new();
  menu_separator();
  if (menu_item("Save scene", "Ctrl+S", open))
    ask_to_save_scene(session.document, session.saver, state.files, false);
  if (menu_item("Save scene as…", "Ctrl+Shift+S", open))
    ask_to_save_scene(session.document, session.saver, state.files, true);
  menu(
      "Export",
      [&] {
        if (menu_item("Picture or video…", "Ctrl+E")) state.pictures.open();
        const std::optional<LessonRun>& run = session.lessons.run;
        if (menu_item(run ? "This lesson as a web page…" : "This scene as a web page…")) {
          ask_to_export_pages(
              run ? run->lesson
                  : std::make_shared<Lesson>(lesson_of_scene(capture_scene(session.viewport),
                                                             session.document.graph().name)),
              session.lessons.seed, session.web, state.files);
        }
        menu_separator();
        list_exports(session.viewport, session.saver, state.files);
      },
      open);
  menu_separator();
  if (menu_item("Quit", "Ctrl+Q")) state.ask_to_quit();
}

void list_view_items(WindowState& state) {
  Preferences& liked = state.preferences;
  if (menu_item("Fit the graph", "F")) state.session.viewport.settings.camera.reset();
  if (menu_item("Present, full screen", "F5", state.shows_graph()))
    state.session.lessons.presenting = true;
  menu_separator();
  for (const auto& [name, side] :
       {std::pair(state.session.lessons.run ? "Lesson" : "Controls", &state.panes.controls),
        std::pair("Figures", &state.panes.figures), std::pair("Plots", &state.panes.plots)}) {
    if (menu_item(name, nullptr, true, side->shown)) side->shown = !side->shown;
  }
  if (menu_item("Hide or show all", "H")) state.toggle_panes();
  menu_separator();
  if (menu_item("Dark theme", "T", true, liked.theme == Theme::kDark)) liked.theme = Theme::kDark;
  if (menu_item("Light theme", "T", true, liked.theme == Theme::kLight))
    liked.theme = Theme::kLight;
  menu_separator();
  if (menu_item("Larger", "Ctrl++")) state.enlarge(1);
  if (menu_item("Smaller", "Ctrl+-")) state.enlarge(-1);
  if (menu_item("Usual size", "Ctrl+0", liked.scale != 1)) liked.scale = 1;
}

void list_lesson_items(WindowState& state) {
  for (const BuiltIn& lesson : built_in_lessons()) {
    if (menu_item(lesson.title.c_str())) state.session.opener.open(lesson.name);
    explain(lesson.summary);
  }
  menu_separator();
  if (menu_item("One of your own…")) ask_for_graph(state.session.opener, state.files);
  if (menu_item("The tour")) state.session.opener.start_tour();
  menu_separator();
  Session& session = state.session;
  if (menu_item("Write a new lesson", nullptr, state.shows_graph()))
    state.editor.unless_unsaved([&] { session.editor.start({.title = "A new lesson"}); });
  if (!state.shows_graph()) menu_remark("Open a graph first.");
  if (menu_item("Edit this lesson", nullptr, session.lessons.run && !session.editor.previewing()))
    state.editor.unless_unsaved([&] { session.editor.start_on_lesson_shown(); });
}

void list_menus(WindowState& state) {
  menu("File", [&] { list_file_items(state); });
  menu("View", [&] { list_view_items(state); });
  menu("Lessons", [&] { list_lesson_items(state); });
  menu("Help", [&] {
    if (menu_item("Find a command…", "Ctrl+K", GuiContext::current()->menu_search == nullptr))
      state.commands.open();
    state.opens_shortcuts |= menu_item("Shortcuts", "F1");
    menu_remark(fmt::format("Wavecut {}", build_commit()));
  });
}

// True if one of its choices has been made.
bool list_choices_of(const char* name, Settings declared, const char* key) {
  const Setting setting = take(declared, key);
  bool chosen = false;
  menu(name, [&] {
    for (std::size_t i = 0; i < setting.choices.size(); ++i) {
      if (!menu_item(setting.choices[i].title.c_str())) continue;
      setting.set(static_cast<double>(i));
      chosen = true;
    }
  });
  return chosen;
}

// These have buttons of their own, and so no menu.
void list_places(WindowState& state) {
  Viewport& viewport = state.session.viewport;
  if (menu_item("Appearance: colour (color), size, labels and filter"))
    state.view_bar.shows_options = state.panes.figures.shown = true;
  if (menu_item("Save a plot, a table or a screenshot as PNG or SVG")) state.pictures.open();
  if (bool& both = viewport.settings.view.both_directions;
      menu_item("Push beside pull", nullptr, true, both)) {
    both = !both;
    viewport.show_tab(Tab::kBfs);
  }
  ViewportSettings& settings = viewport.settings;
  if (list_choices_of("Go to the tab", settings_of(settings), "tab"))
    viewport.show_tab(settings.tab);
  if (ViewSettings view = settings.view; list_choices_of("View as", settings_of(view), "kind"))
    viewport.show_view(view.kind, view.order);
  if (list_choices_of("Partition", settings_of(settings.partition_tab), "tool"))
    viewport.show_tab(Tab::kPartition);
  if (list_choices_of("Inside", settings_of(settings.inside), "tool"))
    viewport.show_tab(Tab::kInside);
}

}  // namespace

void draw_menus(WindowState& state) {
  {
    const Emphasis emphasis;
    text("Wavecut", palette::kPlain);
  }
  ImGui::Dummy({em(0.3F), 0});
  list_menus(state);
}

void draw_command_search(WindowState& state) {
  state.commands.draw([&] {
    if (state.shows_graph()) list_places(state);
    list_menus(state);
  });
}

}  // namespace wavecut::ui
