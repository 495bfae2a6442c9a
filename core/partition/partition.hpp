// An assignment of vertices to parts.
#pragma once

#include <vector>

#include "core/types.hpp"

namespace wavecut {

struct Partition {
  PartId part_count = 0;
  std::vector<PartId> parts;  // of each vertex, below `part_count`
};

}  // namespace wavecut
