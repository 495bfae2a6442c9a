// One warp examining up to 32 edges at once.
#pragma once

#include <array>

#include "core/types.hpp"

namespace wavecut {

inline constexpr std::size_t kWarpLanes = 32;

enum class Claim : std::uint8_t { kNone, kWon, kLost };

struct Lane {
  VertexId row = kNoVertex;  // none if the lane is idle
  VertexId far_end = kNoVertex;
  std::uint64_t sector = 0;  // from which it loads the far end's id
  Claim claim = Claim::kNone;

  [[nodiscard]] bool busy() const { return row != kNoVertex; }
};

struct WarpStep {
  Level level = 0;
  std::array<Lane, kWarpLanes> lanes{};
};

}  // namespace wavecut
