// A value for each vertex, of which there are few enough to serve as a partition.
#pragma once

#include <string>
#include <vector>

#include "core/types.hpp"

namespace wavecut {

// Before a name, where a part file could stand.
inline constexpr std::string_view kAttributePrefix = "attr:";

// The value of a vertex that the file gives none.
inline constexpr std::string_view kNoValue = "none";

struct Attribute {
  std::string name;
  std::vector<std::string> values;  // numbers in their order, then names in theirs
  std::vector<PartId> of_vertex;

  // Whether the values are 0, 1, 2 and so on.
  [[nodiscard]] bool counts_from_zero() const;
};

}  // namespace wavecut
