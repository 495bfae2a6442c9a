// What the library and its program exchange, through one file in memory that is the program's
// standard input. A request is followed by its arrays, and the reply by its parts.
#pragma once

#include <metis.h>

#include <array>
#include <cstdint>

namespace wavecut::metis {

enum class Entry : std::uint8_t { kKway, kRecursive, kMeshDual, kMeshNodal };

// In the order in which they follow. Each value has four bytes.
enum Array : std::uint8_t {
  kOffsets,
  kIds,
  kWeights,
  kSizes,
  kEdgeWeights,
  kTargets,
  kTolerances,
  kOptions,
  kArrays
};
static_assert(sizeof(idx_t) == 4 && sizeof(real_t) == 4);

struct Request {
  Entry entry;
  idx_t rows;     // vertices or elements
  idx_t columns;  // vertices or nodes
  idx_t parts;
  idx_t constraints = 1;
  idx_t common_nodes = 0;
  std::array<std::int64_t, kArrays> lengths{};  // 0 for a null array
};

// The rows' parts follow and, of a mesh, the columns'.
struct Reply {
  idx_t status = METIS_ERROR;
  idx_t objective = 0;
};

}  // namespace wavecut::metis
