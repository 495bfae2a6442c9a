// Nets drawn as stars: each gets a point in the middle of its pins, with a line to every one.
#pragma once

#include "kernels/draw/geometry.hpp"
#include "kernels/draw/look.hpp"

namespace wavecut {

// The nets follow the vertices, and each edge runs from a pin to its net.
WAVECUT_KERNEL(with_net_stars, Geometry(const Geometry& geometry, const DeviceCsr& pins));

// For that geometry. `look` is that of the vertices alone, and `net_parts` is empty unless it shows
// parts.
WAVECUT_KERNEL(colour_net_stars,
               DeviceArray<Colour>(const DeviceCsr& pins, VertexId vertices, const Look& look,
                                   const DeviceArray<PartId>& net_parts));

}  // namespace wavecut
