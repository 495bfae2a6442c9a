// Where parts lie in the picture.
#pragma once

#include "kernels/draw/geometry.hpp"
#include "kernels/partition/device_parts.hpp"

namespace wavecut {

// The mean position of each part's vertices; the origin for an empty one.
WAVECUT_KERNEL(part_centres, std::vector<Vec2>(const Geometry& geometry, const DeviceParts& parts,
                                               PartId part_count));

// Each part shrunk about its centre to `scale`, so that the whole stays within the same bounds.
WAVECUT_KERNEL(explode, Geometry(const Geometry& geometry, const DeviceParts& parts,
                                 std::span<const Vec2> centres, float scale));

// Around the vertices of a part that have all the bits of `mark`, with some of their surroundings.
// There must be such a vertex.
WAVECUT_KERNEL(part_bounds, Box(const Geometry& geometry, const DeviceParts& parts, PartId part,
                                std::uint8_t mark));

}  // namespace wavecut
