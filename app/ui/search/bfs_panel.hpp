// The BFS tab: where the search starts, when it pulls, and what each level cost.
#pragma once

#include <imgui.h>

#include "app/model/model.hpp"

namespace wavecut::ui {

class BfsControls {
 public:
  void draw(Model& model);

 private:
  bool edit_sources(Model& model, std::vector<VertexId>& sources);

  std::string source_text_;
  bool typing_ = false;
};

void draw_level_stats(const LevelRecord& level);
void draw_bfs_figures(const Model& model);
void draw_frontier_plot(Model& model, ImVec2 size);
void draw_level_plots(Model& model);

}  // namespace wavecut::ui
