// The Graph tab: opening and generating, and what the graph is like.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/files/file_dialog.hpp"

namespace wavecut::ui {

class GraphControls {
 public:
  void draw(Model& model, FileDialog& dialog);

 private:
  double vertices_ = 8000;
  double seed_ = 1;
};

// Nothing unless the graph has attributes.
void draw_attribute_choice(Model& model);
void draw_recent_menu(Model& model);
void draw_graph_figures(const Document& document, const LayoutSettings& layout);
// The assumptions that could change the result on screen.
void draw_warnings(const Model& model);
void draw_degree_plot(const Document& document);

}  // namespace wavecut::ui
