// The whole interface: the bars, the panes and what floats over them.
#pragma once

#include "app/model/session/crash_recovery.hpp"

#include "app/ui/window/panels.hpp"

#include "app/ui/window/start_screen.hpp"
#include "app/ui/window/status_bar.hpp"
#include "app/ui/window/window_state.hpp"

namespace wavecut::ui {

class Workspace {
 public:
  Workspace(Session& session, const std::function<void()>& wake)
      : state(session, wake), session_(session), recovery_(session) {}

  // Unless `device_free`, the graph stays as it was last drawn.
  void draw(FrameCost last_frame, bool device_free);

  // Ends without asking, once unsaved work has its copy for recovery.
  void interrupt() { interrupted_ = true; }
  [[nodiscard]] bool has_quit() const { return quit_; }
  // Whether the next frame will differ, even if the user does nothing.
  [[nodiscard]] bool animating() const;
  [[nodiscard]] const Canvas& canvas() const { return *state.canvas; }

  WindowState state;

 private:
  void follow_session();
  Area draw_bars(FrameCost last_frame);
  Area draw_panes(Area room, bool device_free);
  void draw_panels(Pane pane);
  void draw_graph(Area area, const PointerTargets* targets, bool device_free);
  void draw_canvas(Area area, bool device_free);

  Session& session_;
  CrashRecovery recovery_;
  std::vector<Panel> panels_ = make_panels(state);
  unsigned device_faults_ = 0;  // that it knows of
  StartScreen start_;

  std::weak_ptr<const Engine> engine_;
  bool had_graph_ = false;
  bool tuning_ = false;
  // A lesson's page and presenting each choose the panes, and give the user's own back at the end.
  std::pair<const Page*, bool> panes_for_;
  std::optional<Panes> own_panes_;
  bool parked_ = false;   // the mouse, since the keys or the tour took over a talk
  bool copying_ = false;  // for recovery
  bool quit_ = false;
  std::atomic<bool> interrupted_ = false;
};

}  // namespace wavecut::ui
