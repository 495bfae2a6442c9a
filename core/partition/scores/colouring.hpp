// Choosing a palette entry for each part.
#pragma once

#include <vector>

#include "core/partition/scores/metrics.hpp"

namespace wavecut {

// `likeness[a][b]` runs from 1 for the same colour down to 0 for two that nobody would confuse.
// Neighbouring parts differ as far as the palette allows, and colours are used evenly. Parts keep
// the colours that they are `given`; the palette's size stands for none.
std::vector<std::uint32_t> colour_parts(const PartitionMetrics& metrics,
                                        const std::vector<std::vector<float>>& likeness,
                                        std::vector<std::uint32_t> given = {});

}  // namespace wavecut
