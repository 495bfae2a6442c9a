// The vertices of other parts that a part must hold copies of, and the traffic that a search causes
// between parts.
#pragma once

#include "core/partition/exchange.hpp"
#include "core/progress.hpp"
#include "kernels/bfs/search_graph.hpp"
#include "kernels/partition/device_parts.hpp"

namespace wavecut {

inline constexpr unsigned kDeepestLayer = 32;

struct GhostLayers {
  Layers layers;                // the part itself is layer 0
  std::vector<VertexId> sizes;  // from layer 1
};

WAVECUT_KERNEL(find_ghosts, GhostLayers(const DeviceCsr& csr, const DeviceParts& parts, PartId part,
                                        unsigned depth));

// A search, and the rows that it followed.
struct SearchTrail {
  const DeviceCsr& followed;
  const SearchGraph& graph;
  const DeviceArray<Level>& levels;
  const std::vector<Direction>& schedule;
};

WAVECUT_KERNEL(trace_exchange, Exchange(const DeviceParts& parts, PartId part_count,
                                        const SearchTrail& search, Progress& progress));

}  // namespace wavecut
