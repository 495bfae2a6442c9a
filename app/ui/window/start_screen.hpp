// What greets the user: the gallery, the lessons, and the ways to a graph of their own.
#pragma once

#include "app/model/model.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "app/ui/widgets/gui_context.hpp"
#include "render/gl.hpp"

namespace wavecut::ui {

class StartScreen {
 public:
  void draw(Model& model, FileDialog& dialog, Area area);

 private:
  void draw_gallery(Model& model);

  std::vector<GlObject> pictures_;  // made when first shown
};

void ask_for_graph(Model& model, FileDialog& dialog);
void start_tour(Model& model);

}  // namespace wavecut::ui
