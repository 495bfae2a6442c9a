#include "core/partition/classic/space.hpp"

#include <algorithm>

namespace wavecut {

Space::Space(std::span<const Vec3> given) {
  points.reserve(given.size());
  for (const Vec3 p : given) points.push_back({p.x, p.y, p.z});
  Point centre{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto [low, high] =
        std::ranges::minmax(points, {}, [&](const Point& p) { return p[axis]; });
    centre[axis] = (low[axis] + high[axis]) / 2;
    half[axis] = high[axis] - centre[axis];
  }
  const double longest = std::ranges::max(half);
  for (std::size_t axis = 0; axis < 3 && longest > 0; ++axis) {
    half[axis] /= longest;
    for (Point& p : points) p[axis] = (p[axis] - centre[axis]) / longest;
  }
}

}  // namespace wavecut
