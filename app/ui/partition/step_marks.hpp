// What is drawn over a step of a partitioner: cutting lines, the curve, flows, gains and locks.
#pragma once

#include "app/ui/canvas/tile.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut::ui {

// `labels` are the vertices that have room for a number.
void draw_step_marks(const PartitionPlayback& playback, const Tile& tile,
                     std::span<const Spot> labels, bool with_lines);

}  // namespace wavecut::ui
