// How a partition cuts a hypergraph's nets.
#pragma once

#include "core/partition/scores/metrics.hpp"
#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

// The number of parts that each net has pins in.
WAVECUT_KERNEL(count_net_parts,
               DeviceArray<PartId>(const DeviceCsr& pins, const DeviceArray<PartId>& parts));

WAVECUT_KERNEL(score_nets, NetScores(const DeviceGraph& graph, const DeviceArray<PartId>& parts));

}  // namespace wavecut
