// Lloyd's k-means. It starts from the best of several runs on a sample, each seeded as by k-means++
// (Arthur and Vassilvitskii, 2007).
#pragma once

#include "core/progress.hpp"
#include "kernels/spectral/blocks.hpp"

namespace wavecut {

// The cluster of each row.
DeviceArray<PartId> k_means(const VectorBlock& rows, PartId k, std::uint32_t seed,
                            Progress& progress);

}  // namespace wavecut
