// What is drawn over a step of a partitioner: cutting lines, the curve, flows, gains and locks.
#pragma once

#include "app/ui/sheet.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut::ui {

// `labels` are the vertices that have room for a number.
void draw_film_marks(const FilmScene& scene, const Sheet& sheet, std::span<const Spot> labels,
                     bool with_lines);

}  // namespace wavecut::ui
