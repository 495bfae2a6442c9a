// Sorts the vertices along a space-filling curve, and cuts that into lengths of the right weight.
#include <fmt/format.h>

#include <algorithm>

#include "core/partition/classic/filling.hpp"
#include "core/partition/classic/space.hpp"

namespace wavecut {
namespace {

constexpr unsigned kBits = 21;  // a side, so that three fit one key
using Cell = std::array<std::uint32_t, 3>;

Cell cell_of(const Point& point) {
  Cell cell{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    cell[axis] = static_cast<std::uint32_t>(
        std::clamp((point[axis] + 1) * (1 << (kBits - 1)), 0.0, (1 << kBits) - 1.0));
  }
  return cell;
}

// Afterwards, interleaving the bits gives the place on the Hilbert curve (Skilling, 2004).
void twist(std::span<std::uint32_t> cell) {
  for (std::uint32_t bit = 1U << (kBits - 1); bit > 1; bit /= 2) {
    for (std::uint32_t& side : cell) {
      const bool mirror = (side & bit) != 0;
      const std::uint32_t flips = (mirror ? ~0U : cell[0] ^ side) & (bit - 1);
      cell[0] ^= flips;
      if (!mirror) side ^= flips;
    }
  }
  for (std::size_t axis = 1; axis < cell.size(); ++axis) cell[axis] ^= cell[axis - 1];
  std::uint32_t carry = 0;
  for (std::uint32_t higher = cell.back() / 2; higher > 0; higher /= 2) carry ^= higher;
  for (std::uint32_t& side : cell) side ^= carry;
}

std::uint64_t key_of(const Point& point, unsigned dimensions, Curve curve) {
  Cell cell = cell_of(point);
  const std::span sides(cell.data(), dimensions);
  if (curve == Curve::kHilbert) twist(sides);
  std::uint64_t key = 0;
  for (unsigned bit = kBits; bit-- > 0;) {
    for (const std::uint32_t side : sides) key = key << 1 | (side >> bit & 1);
  }
  return key;
}

using Keyed = std::vector<std::pair<std::uint64_t, VertexId>>;

// A point for each cell that holds a vertex, at a depth that can still be read. Returns the rank of
// each cell's first vertex.
std::vector<std::size_t> sketch(const Keyed& keyed, const Space& space, StepLog& log) {
  const unsigned dimensions = space.flat() ? 2 : 3;
  const auto firsts_at = [&](unsigned depth) {
    const unsigned shift = (kBits - depth) * dimensions;
    std::vector<std::size_t> firsts{0};
    for (std::size_t i = 1; i < keyed.size(); ++i) {
      if (keyed[i].first >> shift != keyed[i - 1].first >> shift) firsts.push_back(i);
    }
    return firsts;
  };
  const bool few = keyed.size() <= 200;
  const std::size_t enough = few ? keyed.size() : (space.flat() ? 300 : 60);
  unsigned depth = 1;
  while (depth < kBits && firsts_at(depth).size() < enough) ++depth;
  const std::vector<std::size_t> firsts = firsts_at(depth);
  for (const std::size_t first : firsts) {
    const Cell cell = cell_of(space.points[keyed[first].second]);
    const auto centre = [&](std::uint32_t side) {
      return std::ldexp(static_cast<float>(side >> (kBits - depth)) + 0.5F,
                        1 - static_cast<int>(depth)) -
             1;
    };
    if (space.flat() && !few) {
      log.curve.push_back({centre(cell[0]), centre(cell[1])});
    } else {
      log.curve_vertices.push_back(keyed[first].second);
    }
  }
  return firsts;
}

}  // namespace

Assignment split_along_curve(const PartitionTask& task, std::span<const Vec3> points, Curve curve) {
  const Space space(points);
  Keyed keyed(points.size());
#pragma omp parallel for
  for (VertexId v = 0; v < keyed.size(); ++v)
    keyed[v] = {key_of(space.points[v], space.flat() ? 2 : 3, curve), v};
  std::ranges::sort(keyed);
  std::vector<VertexId> order(keyed.size());
  std::ranges::transform(keyed, order.begin(), [](const auto& place) { return place.second; });
  const auto caption = [](PartId part) {
    return fmt::format("Part {} takes the vertices that the curve passes next.", part);
  };
  Assignment parts = Filling(task, StepKind::kAssign, caption).add_all(order);
  if (!task.recorder.recording()) return parts;

  StepLog& log = task.recorder.log();
  const std::vector<std::size_t> firsts = sketch(keyed, space, log);
  std::size_t passed = 0;
  for (PartitionStep& step : log.steps) {
    passed += step.moves.size();
    step.curve = std::ranges::lower_bound(firsts, passed) - firsts.begin();
  }
  return parts;
}

}  // namespace wavecut
