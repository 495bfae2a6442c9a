// The Graph tab: opening and generating, and what the graph is like.
#pragma once

#include "app/model/session/opener.hpp"
#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

class GraphControls {
 public:
  void draw(const Document& document, Opener& opener, Messages& messages, FileDialog& dialog);

 private:
  double vertices_ = 8000;
  double seed_ = 1;
};

// Nothing unless the graph has attributes.
void draw_attribute_choice(const Graph& graph, Opener& opener);
void draw_recent_menu(Opener& opener);
void draw_graph_figures(const Engine& engine, const LayoutSettings& layout);
// The assumptions that could change the result on screen.
void draw_warnings(const Viewport& viewport);
void draw_degree_plot(const Engine& engine);

}  // namespace wavecut::ui
