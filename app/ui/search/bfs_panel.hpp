// The BFS tab: where the search starts, when it pulls, and what each level cost.
#pragma once

#include <imgui.h>

#include "app/model/document/searcher.hpp"
#include "app/model/viewport/timeline.hpp"

namespace wavecut::ui {

class BfsControls {
 public:
  void draw(Searcher& searcher, const Graph& graph, Messages& messages);

 private:
  bool edit_sources(const Graph& graph, Messages& messages, std::vector<VertexId>& sources);

  std::string source_text_;
  bool typing_ = false;
};

// For a graph whose first search was cancelled, or has failed.
void draw_search_again(Searcher& searcher);

// If the search was made elsewhere.
void draw_record_note(const Searcher& searcher);
void draw_level_stats(const LevelRecord& level);
void draw_bfs_figures(const Searcher& searcher, Level step);
void draw_frontier_plot(const Searcher& searcher, Timeline& timeline, ImVec2 size);
void draw_level_plots(const Searcher& searcher, Timeline& timeline);

}  // namespace wavecut::ui
