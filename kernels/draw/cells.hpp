// The third way to draw: a mesh's cells, filled, through a depth buffer of 2 by 2 samples a pixel.
// The samples name vertices, not colours, so only a move of the camera draws them again.
#pragma once

#include "kernels/draw/geometry.hpp"
#include "kernels/draw/look.hpp"

namespace wavecut {

// From the top: 24 bits of depth, 8 of shading, and the vertex. All are set where there is none.
using CellSamples = DeviceArray<std::uint64_t>;

inline std::size_t sample_index(const View& view, Vec2 pixel) {
  return static_cast<std::size_t>(2 * pixel.y) * 2 * view.width +
         static_cast<std::size_t>(2 * pixel.x);
}

WAVECUT_KERNEL(sample_cells,
               void(const Geometry& geometry, const View& view, CellSamples& samples));

// Premultiplied colours, with the outlines of cells and the borders of parts.
WAVECUT_KERNEL(colour_cells,
               void(const CellSamples& samples, const Look& look, std::uint32_t* rgba));

}  // namespace wavecut
