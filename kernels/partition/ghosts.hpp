// The vertices of other parts that a part must hold copies of.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/partition/device_parts.hpp"

namespace wavecut {

inline constexpr unsigned kDeepestLayer = 32;

struct GhostLayers {
  Layers layers;                // the part itself is layer 0
  std::vector<VertexId> sizes;  // from layer 1
};

WAVECUT_KERNEL(find_ghosts, GhostLayers(const DeviceCsr& csr, const DeviceParts& parts, PartId part,
                                        unsigned depth));

}  // namespace wavecut
