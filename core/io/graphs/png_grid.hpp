// A PNG picture as a grid of its pixels, whose edges are heavy between like colours.
#pragma once

#include "core/graph/graph.hpp"
#include "core/io/files/unpack.hpp"

namespace wavecut {

bool is_png(const FileBytes& file);
Graph read_png_grid(const FileBytes& file);

}  // namespace wavecut
