// The options of the view on screen, the found vertex, and what the view's shape means.
#pragma once

#include "app/ui/canvas/canvas.hpp"

namespace wavecut::ui {

void draw_view_options(Viewport& viewport);
// Nothing unless a vertex has been found.
void draw_found_vertex(Viewport& viewport, Canvas& canvas);

// Empty where the picture speaks for itself.
std::string view_caption(const Viewport& viewport);

}  // namespace wavecut::ui
