// METIS part files: one 0-based part a line, in vertex order.
#pragma once

#include <filesystem>

#include "core/partition/partition.hpp"

namespace wavecut {

// The number of parts is the highest one named, plus one.
Partition read_partition(const std::filesystem::path& path, VertexId vertex_count);

void write_partition(const std::filesystem::path& path, const Partition& partition);

}  // namespace wavecut
