// Partitioning at several values of one setting, and a plot of each score.
#pragma once

#include "app/model/model.hpp"

namespace wavecut::ui {

class SweepTool {
 public:
  void draw_controls(Model& model);
  // False if there is nothing to plot.
  static bool draw_plots(Model& model);

 private:
  int over_ = 0;
  std::array<std::string, kSweptNames.size()> values_;  // as typed
};

}  // namespace wavecut::ui
