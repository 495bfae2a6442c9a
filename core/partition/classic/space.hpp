// Coordinates, brought to the scale of the picture.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/vec.hpp"

namespace wavecut {

using Point = std::array<double, 3>;

inline double dot(const Point& a, const Point& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

struct Space {
  // Centred on the origin; the longest side spans -1 to 1.
  std::vector<Point> points;
  Point half{};  // of each side

  explicit Space(std::span<const Vec3> given);

  [[nodiscard]] bool flat() const { return half[2] == 0; }
};

}  // namespace wavecut
