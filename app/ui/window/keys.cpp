// shortcuts.cpp lists these for the user.

#include "app/ui/files/export_menu.hpp"

#include "app/ui/window/start_screen.hpp"
#include "app/ui/window/transport.hpp"
#include "app/ui/window/window_state.hpp"

namespace wavecut::ui {
namespace {

bool pressed(ImGuiKeyChord keys) { return ImGui::IsKeyChordPressed(keys); }
bool with_ctrl(ImGuiKeyChord keys) { return pressed(ImGuiMod_Ctrl | keys); }

// One thing at a time, and what loses work last.
void escape(WindowState& state) {
  Session& session = state.session;
  if (session.messages.question || !session.messages.error.empty() ||
      !session.messages.notice.empty()) {
    session.messages.question.reset();
    session.messages.clear();
  } else if (std::string& plot = GuiContext::current()->enlarged.title; !plot.empty()) {
    plot.clear();
  } else if (session.lessons.presenting) {
    session.lessons.presenting = false;
  } else if (state.at_start && session.document.engine() && session.jobs.busy() == nullptr) {
    state.at_start = false;
  } else if (session.document.engine() && session.viewport.found != kNoVertex) {
    session.viewport.found = kNoVertex;
  } else if (session.viewport.shows_parts() &&
             session.viewport.parts.selection.selected() != kNoPart) {
    session.viewport.parts.selection.select(kNoPart);
  } else {
    session.jobs.cancel();
  }
}

void handle_window_keys(WindowState& state) {
  Preferences& liked = state.preferences;
  if (with_ctrl(ImGuiKey_O)) ask_for_graph(state.session.opener, state.files);
  if (with_ctrl(ImGuiKey_K)) state.commands.open();
  if (with_ctrl(ImGuiKey_H)) state.at_start = !state.at_start;
  if (pressed(ImGuiKey_T)) liked.theme = liked.theme == Theme::kDark ? Theme::kLight : Theme::kDark;
  if (with_ctrl(ImGuiKey_Equal) || with_ctrl(ImGuiMod_Shift | ImGuiKey_Equal) ||
      with_ctrl(ImGuiKey_KeypadAdd))
    state.enlarge(1);
  if (with_ctrl(ImGuiKey_Minus) || with_ctrl(ImGuiKey_KeypadSubtract)) state.enlarge(-1);
  if (with_ctrl(ImGuiKey_0)) liked.scale = 1;
  state.opens_shortcuts |= pressed(ImGuiKey_F1);
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) escape(state);
}

bool saves_lesson(const WindowState& state) {
  return state.shows_graph() && state.edits_lesson() &&
         !state.session.editor.draft()->pages.empty();
}

void handle_graph_keys(WindowState& state) {
  Session& session = state.session;
  if (with_ctrl(ImGuiKey_S) && !saves_lesson(state))
    ask_to_save_scene(session.document, session.saver, state.files, false);
  if (with_ctrl(ImGuiMod_Shift | ImGuiKey_S))
    ask_to_save_scene(session.document, session.saver, state.files, true);
  if (with_ctrl(ImGuiKey_E)) state.pictures.open();
  if (with_ctrl(ImGuiKey_F) && !session.lessons.presenting) state.view_bar.start_finding();
  if (pressed(ImGuiKey_F)) session.viewport.settings.camera.reset();
  if (pressed(ImGuiKey_H)) state.toggle_panes();
  if (pressed(ImGuiKey_O)) state.view_bar.shows_options = !state.view_bar.shows_options;
  if (pressed(ImGuiKey_V)) {
    const ViewSettings& view = session.viewport.settings.view;
    const std::vector<std::string_view> kinds = names_of(view_kinds());
    const auto now = std::ranges::find(
        kinds, view.kind.empty() ? session.viewport.arranger.target_view().kind : view.kind);
    session.viewport.show_view(std::string(kinds[(now - kinds.begin() + 1) % kinds.size()]),
                               view.order);
  }
  for (int i = 0; i <= static_cast<int>(Tab::kInside); ++i) {
    // On some keyboards the digits need Shift.
    if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_1 + i), false))
      session.viewport.show_tab(static_cast<Tab>(i));
  }
  if (session.viewport.shows_parts())
    Brush::handle_keys(session.document.partitions.list.strokes());
  if (!session.viewport.uses(InsideTool::kEdit)) return;
  if (with_ctrl(ImGuiKey_Z)) session.drawing.undo();
  if (with_ctrl(ImGuiKey_Y) || with_ctrl(ImGuiMod_Shift | ImGuiKey_Z)) session.drawing.redo();
}

// Clickers send the page keys or the arrows, F5 with or without Shift, Esc, and B or a full stop.
void handle_clicker(WindowState& state) {
  Session& session = state.session;
  const auto way = [](ImGuiKey back, ImGuiKey on, bool repeat) {
    return (ImGui::IsKeyPressed(on, repeat) ? 1 : 0) - (ImGui::IsKeyPressed(back, repeat) ? 1 : 0);
  };
  if (ImGui::IsKeyPressed(ImGuiKey_F5, false))
    session.lessons.presenting = !session.lessons.presenting;
  const bool arrows_turn = session.lessons.presenting && session.lessons.run;
  const int pages = way(ImGuiKey_PageUp, ImGuiKey_PageDown, !session.lessons.run) +
                    (arrows_turn ? way(ImGuiKey_LeftArrow, ImGuiKey_RightArrow, false) : 0);
  if (pressed(ImGuiKey_B) || pressed(ImGuiKey_Period)) state.blank = !state.blank;
  if (state.blank && session.lessons.presenting) {
    state.blank = pages == 0;
    return;
  }
  state.blank = false;
  if (pages != 0) session.lessons.turn_by(pages);
  Timeline* run = session.viewport.timeline();
  if (run == nullptr) return;
  const int steps =
      (session.lessons.run ? 0 : pages) + way(ImGuiKey_UpArrow, ImGuiKey_DownArrow, true);
  if (steps != 0) run->step_by(steps);
  handle_transport_keys(*run, !arrows_turn);
}

}  // namespace

void handle_keys(WindowState& state) {
  if (with_ctrl(ImGuiKey_Q)) state.ask_to_quit();
  if (with_ctrl(ImGuiKey_S) && saves_lesson(state)) state.editor.ask_to_save(false, [] {});
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) return;
  handle_window_keys(state);
  if (!state.shows_graph()) return;
  handle_graph_keys(state);
  handle_clicker(state);
}

}  // namespace wavecut::ui
