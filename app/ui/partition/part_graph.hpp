// The graph of parts over the picture, and the updates of a search travelling along it.
#pragma once

#include "app/model/viewport/viewport.hpp"
#include "app/ui/canvas/tile.hpp"

namespace wavecut::ui {

// `hovered` is a part of the current partition. Returns the part whose disc is under the pointer.
PartId draw_part_graph(const Viewport& viewport, const Tile& tile, PartId hovered);

}  // namespace wavecut::ui
