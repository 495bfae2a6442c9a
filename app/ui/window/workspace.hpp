// The whole interface: which panel goes in which pane.
#pragma once

#include "app/model/recovery.hpp"
#include "app/ui/graph/graph_panel.hpp"
#include "app/ui/partition/partition_tab.hpp"
#include "app/ui/search/bfs_panel.hpp"
#include "app/ui/window/start_screen.hpp"
#include "app/ui/window/status_bar.hpp"
#include "app/ui/window/window_state.hpp"

namespace wavecut::ui {

class Workspace {
 public:
  Workspace(Model& model, const std::function<void()>& wake)
      : state(model, wake),
        model_(model),
        recovery_(model),
        canvas_(std::make_unique<Canvas>(model)) {}

  // Unless `device_free`, the graph stays as it was last drawn.
  void draw(FrameCost last_frame, bool device_free);

  // Ends without asking, once unsaved work has its copy for recovery.
  void interrupt() { interrupted_ = true; }
  [[nodiscard]] bool has_quit() const { return quit_; }
  // Whether the next frame will differ, even if the user does nothing.
  [[nodiscard]] bool animating() const;
  [[nodiscard]] const Canvas& canvas() const { return *canvas_; }

  WindowState state;

 private:
  void follow_model();
  Area draw_bars(FrameCost last_frame);
  Area draw_panes(Area room, bool device_free);
  void draw_controls();
  void draw_figures();
  void draw_plots();
  void draw_canvas(Area area, bool device_free);

  Model& model_;
  Recovery recovery_;
  std::unique_ptr<Canvas> canvas_;
  unsigned rescues_ = 0;  // that it knows of
  StartScreen start_;
  GraphControls graph_controls_;
  BfsControls bfs_controls_;
  PartitionTab partition_tab_;

  std::weak_ptr<const Document> document_;
  bool had_document_ = false;
  // A lesson's page and presenting each choose the panes, and give the user's own back at the end.
  std::pair<const Page*, bool> staged_;
  std::optional<Panes> own_panes_;
  bool parked_ = false;   // the mouse, since the keys or the tour took over a talk
  bool copying_ = false;  // for recovery
  bool quit_ = false;
  std::atomic<bool> interrupted_ = false;
};

}  // namespace wavecut::ui
