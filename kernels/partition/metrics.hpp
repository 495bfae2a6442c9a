// Scoring a partition on the device.
#pragma once

#include "core/partition/scores/metrics.hpp"
#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/partition/device_parts.hpp"

namespace wavecut {

// Only a row for each part, and the pairs of parts that touch, come back to the host.
WAVECUT_KERNEL(measure_partition, PartitionMetrics(const DeviceGraph& graph, DeviceParts& parts,
                                                   PartId part_count, const Machine& machine));

// A step of the above: fills in pieces and strays, and marks the strays.
WAVECUT_KERNEL(count_pieces,
               void(const DeviceCsr& csr, DeviceParts& parts, DeviceArray<PartRecord>& records));

}  // namespace wavecut
