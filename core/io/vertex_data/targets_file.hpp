// gpmetis's target weights: lines of `part[-part][:constraint[-constraint]] = fraction`.
#pragma once

#include <filesystem>
#include <vector>

#include "core/types.hpp"

namespace wavecut {

// As `Machine::targets`. Parts that are not named share the rest; if all are, they are scaled to 1.
std::vector<double> read_targets(const std::filesystem::path& path, PartId part_count,
                                 std::uint32_t constraints);

}  // namespace wavecut
