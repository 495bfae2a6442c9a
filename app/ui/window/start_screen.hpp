// What greets the user: the gallery, the lessons, and the ways to a graph of their own.
#pragma once

#include "app/model/session/drawing_editor.hpp"
#include "app/model/session/opener.hpp"
#include "app/ui/files/file_dialog.hpp"
#include "app/ui/widgets/gui_context.hpp"
#include "render/gl.hpp"

namespace wavecut::ui {

class StartScreen {
 public:
  void draw(Opener& opener, DrawingEditor& drawing, FileDialog& dialog, Area area);

 private:
  void draw_gallery(Opener& opener);

  std::vector<GlObject> pictures_;  // made when first shown
};

void ask_for_graph(Opener& opener, FileDialog& dialog);

}  // namespace wavecut::ui
