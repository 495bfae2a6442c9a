// The kinds of number that every layer shares.
#pragma once

#include <cstdint>

// Marks a function that both back ends compile.
#ifdef __CUDACC__
#define WAVECUT_HD __host__ __device__
#else
#define WAVECUT_HD
#endif

namespace wavecut {

using VertexId = std::uint32_t;  // dense, from 0; users see `VertexIds` instead
using EdgeId = std::uint64_t;    // an index into CSR entries, or a count of them
using PartId = std::uint32_t;
using Level = std::uint32_t;
using Weight = std::uint32_t;
using WeightSum = std::uint64_t;

inline constexpr VertexId kNoVertex = 0xFFFFFFFF;
inline constexpr VertexId kMaxVertices = 0x7FFFFFFF;
inline constexpr PartId kNoPart = 0xFFFFFFFF;
inline constexpr Level kUnreached = 0xFFFFFFFF;

struct Edge {
  VertexId tail;
  VertexId head;
};

template <class T>
WAVECUT_HD constexpr T ceil_div(T value, T divisor) {
  return (value + divisor - 1) / divisor;
}

// `std::partition_point` over the numbers below `count`, for a device.
template <class Before>
WAVECUT_HD std::size_t first_not(std::size_t count, Before before) {
  std::size_t low = 0;
  for (std::size_t high = count; low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    if (before(middle)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

}  // namespace wavecut
