// Scoring a partition on the device.
#pragma once

#include "core/partition/metrics.hpp"
#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

// Only a row for each part, and the pairs of parts that touch, come back to the host.
WAVECUT_KERNEL(measure_partition,
               PartitionMetrics(const DeviceGraph& graph, const DeviceArray<PartId>& parts,
                                PartId part_count));

}  // namespace wavecut
