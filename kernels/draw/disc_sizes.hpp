// How large discs are when a number sizes them. The layout leaves them this room.
#pragma once

#include "core/vec.hpp"

namespace wavecut {

// Up to so many vertices, each disc is kept clear of all others.
inline constexpr VertexId kMostKeptApart = 1500;

// The side of each vertex's share of a picture.
inline float equal_room(Box bounds, std::size_t vertices) {
  const Vec2 size = bounds.high - bounds.low;
  const auto count = static_cast<float>(vertices);
  return fmaxf(sqrtf(size.x * size.y / count), fmaxf(size.x, size.y) / count);
}

// A disc's area, in usual discs, is a base and this much for each time that its number is the mean.
inline constexpr float kBaseArea = 0.3F;
inline constexpr float kAreaPerMean = 0.9F;

}  // namespace wavecut
