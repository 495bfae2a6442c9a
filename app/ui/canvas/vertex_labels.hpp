// The words beside the vertices, or beside a matrix's rows.
#pragma once

#include "app/model/viewport/viewport.hpp"
#include "app/ui/canvas/tile.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut::ui {

// The first of the `spots` get theirs first. None covers another.
void draw_vertex_labels(const Viewport& viewport, const Tile& tile, std::span<const Spot> spots);

}  // namespace wavecut::ui
