// The work and the messages of each part, if a search ran with a part on each rank.
#pragma once

#include "core/partition/scores/exchange.hpp"
#include "core/progress.hpp"
#include "kernels/bfs/search_graph.hpp"
#include "kernels/partition/device_parts.hpp"

namespace wavecut {

// A search, and the rows that it followed.
struct TracedSearch {
  const DeviceCsr& followed;
  const SearchGraph& graph;
  const DeviceArray<Level>& levels;
  const std::vector<Direction>& schedule;
};

WAVECUT_KERNEL(trace_exchange, Exchange(const DeviceParts& parts, PartId part_count,
                                        const TracedSearch& search, Progress& progress));

}  // namespace wavecut
