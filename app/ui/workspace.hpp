// The whole interface: menus, keys, and which panel goes in which pane.
#pragma once

#include "app/ui/bfs_panel.hpp"
#include "app/ui/canvas.hpp"
#include "app/ui/graph_panel.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/partition/partition_tab.hpp"
#include "app/ui/status_bar.hpp"
#include "app/ui/view_bar.hpp"

namespace wavecut::ui {

class Workspace {
 public:
  Workspace(Model& model, std::function<void()> wake);

  // Unless `device_free`, the graph stays as it was last drawn.
  void draw(FrameCost last_frame, bool device_free);

  void ask_to_quit();
  [[nodiscard]] bool wants_to_quit() const { return quit_ && !model_.saving(); }
  // Whether the next frame will differ, even if the user does nothing.
  [[nodiscard]] bool animating() const;
  [[nodiscard]] const Canvas& canvas() const { return canvas_; }

 private:
  float draw_menu_bar();
  void handle_keys();
  void escape();
  void open_file();
  void toggle_panels();
  void draw_controls();
  void draw_figures();
  void draw_plots();
  void draw_canvas(const Panes::Areas& areas, bool device_free);

  Model& model_;
  Panes panes_;
  Canvas canvas_;
  ViewBar view_bar_;
  FileDialog dialog_;
  GraphControls graph_controls_;
  BfsControls bfs_controls_;
  PartitionTab partition_tab_;
  bool quit_ = false;
};

}  // namespace wavecut::ui
