// What the window holds beside its session, for the menus, the keys and the panels to act on.
#pragma once

#include "app/model/session/session.hpp"
#include "app/model/storage/preferences.hpp"
#include "app/ui/files/picture_dialog.hpp"
#include "app/ui/graph/view_bar.hpp"
#include "app/ui/lesson/editor_pane.hpp"
#include "app/ui/lesson/task_pane.hpp"
#include "app/ui/window/command_search.hpp"
#include "app/ui/window/panes.hpp"

namespace wavecut::ui {

struct WindowState {
  WindowState(Session& shown, const std::function<void()>& wake)
      : session(shown),

        pictures(shown.viewport, shown.saver, shown.jobs, shown.messages, wake) {}

  [[nodiscard]] bool shows_graph() const { return session.document.engine() && !at_start; }
  [[nodiscard]] bool edits_lesson() const {
    return session.editor.draft() && !session.lessons.presenting;
  }
  void ask_to_quit() {
    session.unsaved.unless_unsaved([this] {
      editor.unless_unsaved([this] {
        unless_work_unsaved(session.homework, session.messages, files, [this] { quitting = true; });
      });
    });
  }
  void toggle_panes() {
    const bool show = !panes.any_shown();
    panes.show(show, show, show);
  }
  // By a tenth for each step.
  void enlarge(int steps) {
    preferences.scale = std::clamp((std::round(10 * preferences.scale) + steps) / 10,
                                   Preferences::kLeastScale, Preferences::kMostScale);
  }

  Session& session;
  Preferences preferences = read_preferences();
  Panes panes;
  std::unique_ptr<Canvas> canvas = std::make_unique<Canvas>(session.viewport, session.device());
  Brush brush;
  std::vector<PartId> pointed_parts;  // in the panes, for the next frame
  ViewBar view_bar;
  CommandSearch commands;
  FileDialog files;
  PictureDialog pictures;
  EditorPane editor{session.editor, session.lessons,  session.viewport,
                    session.web,    session.messages, files};
  bool at_start = false;
  bool opens_shortcuts = false;
  bool blank = false;  // while presenting
  bool quitting = false;
};

// Inside ImGui's menu bar.
void draw_menus(WindowState& state);
void draw_command_search(WindowState& state);
void handle_keys(WindowState& state);

}  // namespace wavecut::ui
