// What is written and drawn on single vertices: labels, rings and the tooltip.
#pragma once

#include "app/model/viewport/viewport.hpp"
#include "app/ui/canvas/tile.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut::ui {

void draw_vertex_tooltip(const Viewport& viewport, const VertexFacts& facts);
void draw_vertex_marks(const Viewport& viewport, const Tile& tile, std::span<const Spot> labels,
                       VertexId hovered);

}  // namespace wavecut::ui
