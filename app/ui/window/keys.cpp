// shortcuts.cpp lists these for the user.
#include "app/model/editing.hpp"
#include "app/ui/files/export_menu.hpp"
#include "app/ui/window/lesson_pane.hpp"
#include "app/ui/window/start_screen.hpp"
#include "app/ui/window/transport.hpp"
#include "app/ui/window/window_state.hpp"

namespace wavecut::ui {
namespace {

bool pressed(ImGuiKeyChord keys) { return ImGui::IsKeyChordPressed(keys); }
bool with_ctrl(ImGuiKeyChord keys) { return pressed(ImGuiMod_Ctrl | keys); }

// One thing at a time, and what loses work last.
void escape(WindowState& state) {
  Model& model = state.model;
  if (model.question || !model.error.empty() || !model.notice.empty()) {
    model.question.reset();
    model.clear_messages();
  } else if (model.presenting) {
    model.presenting = false;
  } else if (state.at_start && model.document() != nullptr && model.busy() == nullptr) {
    state.at_start = false;
  } else if (model.document() != nullptr && model.stage().found != kNoVertex) {
    model.stage().found = kNoVertex;
  } else if (model.shows_parts() && model.inspector().selected() != kNoPart) {
    model.inspector().select(kNoPart);
  } else {
    model.cancel();
  }
}

void handle_window_keys(WindowState& state) {
  Preferences& liked = state.preferences;
  if (with_ctrl(ImGuiKey_O)) ask_for_graph(state.model, state.files);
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

void handle_graph_keys(WindowState& state) {
  Model& model = state.model;
  if (with_ctrl(ImGuiKey_S)) ask_to_save_scene(model, state.files, false);
  if (with_ctrl(ImGuiMod_Shift | ImGuiKey_S)) ask_to_save_scene(model, state.files, true);
  if (with_ctrl(ImGuiKey_E)) state.pictures.open();
  if (with_ctrl(ImGuiKey_F) && !model.presenting) state.view_bar.start_finding();
  if (pressed(ImGuiKey_F)) model.camera.reset();
  if (pressed(ImGuiKey_H)) state.toggle_panes();
  if (pressed(ImGuiKey_O)) state.view_bar.shows_options = !state.view_bar.shows_options;
  if (pressed(ImGuiKey_V)) {
    const ViewSettings& view = model.stage().view;
    const auto now =
        view.kind.value_or(model.stage().target_view().kind.value_or(ViewKind::kLayout));
    model.show_view(static_cast<ViewKind>((static_cast<std::size_t>(now) + 1) % kViewNames.size()),
                    view.order);
  }
  for (int i = 0; i <= static_cast<int>(Tab::kInside); ++i) {
    // On some keyboards the digits need Shift.
    if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_1 + i), false))
      model.set_mode(static_cast<Tab>(i));
  }
  if (model.shows_parts()) Brush::handle_keys(model.inspector());
  if (!model.uses(InsideTool::kEdit)) return;
  if (with_ctrl(ImGuiKey_Z)) undo_edit(model);
  if (with_ctrl(ImGuiKey_Y) || with_ctrl(ImGuiMod_Shift | ImGuiKey_Z)) redo_edit(model);
}

// Clickers send the page keys or the arrows, F5 with or without Shift, Esc, and B or a full stop.
void handle_clicker(WindowState& state) {
  Model& model = state.model;
  const auto way = [](ImGuiKey back, ImGuiKey on, bool repeat) {
    return (ImGui::IsKeyPressed(on, repeat) ? 1 : 0) - (ImGui::IsKeyPressed(back, repeat) ? 1 : 0);
  };
  if (ImGui::IsKeyPressed(ImGuiKey_F5, false)) model.presenting = !model.presenting;
  const bool arrows_turn = model.presenting && model.lesson;
  const int pages = way(ImGuiKey_PageUp, ImGuiKey_PageDown, !model.lesson) +
                    (arrows_turn ? way(ImGuiKey_LeftArrow, ImGuiKey_RightArrow, false) : 0);
  if (pressed(ImGuiKey_B) || pressed(ImGuiKey_Period)) state.blank = !state.blank;
  if (state.blank && model.presenting) {
    state.blank = pages == 0;
    return;
  }
  state.blank = false;
  if (pages != 0) turn_pages(model, pages);
  Timeline* run = model.running();
  if (run == nullptr) return;
  const int steps = (model.lesson ? 0 : pages) + way(ImGuiKey_UpArrow, ImGuiKey_DownArrow, true);
  if (steps != 0) run->step_by(steps);
  handle_transport_keys(*run, !arrows_turn);
}

}  // namespace

void handle_keys(WindowState& state) {
  if (with_ctrl(ImGuiKey_Q)) state.ask_to_quit();
  if (ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) return;
  handle_window_keys(state);
  if (!state.shows_graph()) return;
  handle_graph_keys(state);
  handle_clicker(state);
}

}  // namespace wavecut::ui
