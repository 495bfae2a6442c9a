// The classic kernels' three ways to tell whether a vertex is visited.
#pragma once

#include "core/bfs/variants.hpp"

namespace wavecut {

// Where a test looks first. The replay on a CPU asks too.
struct VisitedLayout {
  VisitedTest test;
  std::uint32_t words;  // of the bitmap or the filter

  static VisitedLayout of(VisitedTest test, VertexId vertices) {
    return {test, ceil_div(vertices, test == VisitedTest::kBloom ? 8U : 32U)};
  }

  [[nodiscard]] WAVECUT_HD std::uint32_t word_of(VertexId v) const {
    if (test == VisitedTest::kLevels) return v;
    return test == VisitedTest::kBitmap ? v / 32
                                        : static_cast<std::uint32_t>((hash(v) >> 32) * words >> 32);
  }

  // The filter is blocked: a vertex's two bits share a word, so a test is one load.
  [[nodiscard]] WAVECUT_HD std::uint32_t mask_of(VertexId v) const {
    return test == VisitedTest::kBitmap ? 1U << v % 32
                                        : 1U << (hash(v) >> 20 & 31) | 1U << (hash(v) >> 26 & 31);
  }

  WAVECUT_HD static std::uint64_t hash(VertexId v) { return v * 0x9E3779B97F4A7C15; }
};

}  // namespace wavecut
