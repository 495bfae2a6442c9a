// The Partition tab: which of its panels each tool puts in each pane.
#pragma once

#include "app/ui/partition/brush.hpp"
#include "app/ui/partition/panels.hpp"
#include "app/ui/partition/part_matrix.hpp"
#include "app/ui/partition/part_table.hpp"
#include "app/ui/partition/sweep_tool.hpp"

namespace wavecut::ui {

class PartitionTab {
 public:
  void draw_controls(Model& model, FileDialog& dialog);
  // `in_picture` is the part under the pointer on the canvas.
  void draw_figures(Model& model, PartId in_picture);
  void draw_plots(Model& model, PartId in_picture);
  // After the panes: hands on the parts that were pointed at in them.
  void end_frame(Inspector& inspector) { inspector.pointed = std::exchange(pointed_, {}); }

  Brush brush;

 private:
  PartTable table_;
  PartMatrix matrix_;
  SweepTool sweep_;
  std::vector<PartId> pointed_;
};

}  // namespace wavecut::ui
