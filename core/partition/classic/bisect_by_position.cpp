// Recursive coordinate bisection (Berger and Bokhari, 1987) and inertial bisection (Simon, 1991).
// Both cut at the weighted median, across a direction; they differ in how they choose it.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/partition/bisection/recursion.hpp"
#include "core/partition/classic/space.hpp"
#include "core/partition/classic/task.hpp"
#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

Point longest_side(const Piece& piece, const Space& space) {
  Point extents{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto along = [&](VertexId v) { return space.points[v][axis]; };
    const auto [low, high] = std::ranges::minmax(piece.members, {}, along);
    extents[axis] = along(high) - along(low);
  }
  Point direction{};
  direction[std::ranges::max_element(extents) - extents.begin()] = 1;
  return direction;
}

// The leading eigenvector of the covariance, by power iteration.
Point widest_spread(const Piece& piece, const Space& space) {
  const auto mass = static_cast<double>(std::max<WeightSum>(piece.graph.total_weight(), 1));
  Point mean{};
  std::array<Point, 3> covariance{};
  for (VertexId v = 0; v < piece.members.size(); ++v) {
    for (std::size_t i = 0; i < 3; ++i)
      mean[i] += piece.graph.weights[v] / mass * space.points[piece.members[v]][i];
  }
  for (VertexId v = 0; v < piece.members.size(); ++v) {
    const Point& p = space.points[piece.members[v]];
    for (std::size_t i = 0; i < 9; ++i) {
      covariance[i / 3][i % 3] +=
          piece.graph.weights[v] * (p[i / 3] - mean[i / 3]) * (p[i % 3] - mean[i % 3]);
    }
  }
  // Where no direction stands out, as in a square, the start stays.
  Point direction = longest_side(piece, space);
  for (int iteration = 0; iteration < 200; ++iteration) {
    Point next{};
    for (std::size_t i = 0; i < 3; ++i) next[i] = dot(covariance[i], direction);
    const double norm = std::sqrt(dot(next, next));
    for (std::size_t i = 0; i < 3 && norm > 0; ++i) direction[i] = next[i] / norm;
  }
  return direction;
}

struct Plane {
  Point normal;
  double offset;
};

Plane halve(const Piece& piece, const Space& space, Axis axis, Sides& sides) {
  const Point normal =
      axis == Axis::kInertial ? widest_spread(piece, space) : longest_side(piece, space);
  std::vector<std::pair<double, VertexId>> along(piece.members.size());
  for (VertexId v = 0; v < along.size(); ++v)
    along[v] = {dot(space.points[piece.members[v]], normal), v};
  std::ranges::sort(along);
  std::vector<VertexId> order(along.size());
  std::ranges::transform(along, order.begin(), [](const auto& place) { return place.second; });
  const VertexId left = median_of(piece, order);
  sides = sides_at(order, left);
  return {normal, (along[left - 1].first + along[left].first) / 2};
}

// The convex cell of each piece, by its first part, so that a line ends where an earlier one runs.
class Cells {
 public:
  explicit Cells(const Space& space) {
    const auto x = static_cast<float>(space.half[0] + 0.02);
    const auto y = static_cast<float>(space.half[1] + 0.02);
    cells_[0] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
  }

  void cut(const Piece& piece, const Plane& plane, std::vector<Segment>& lines) {
    const std::vector<Vec2> cell = std::exchange(cells_[piece.first], {});
    std::vector<Vec2>& left = cells_[piece.first];
    std::vector<Vec2>& right = cells_[piece.first + piece.left_parts];
    const auto height = [&](Vec2 p) {
      return dot(Point{p.x, p.y, 0}, plane.normal) - plane.offset;
    };
    std::vector<Vec2> crossings;
    for (std::size_t i = 0; i < cell.size(); ++i) {
      const Vec2 a = cell[i];
      const Vec2 b = cell[(i + 1) % cell.size()];
      (height(a) < 0 ? left : right).push_back(a);
      if ((height(a) < 0) == (height(b) < 0)) continue;
      const Vec2 crossing = a + (b - a) * static_cast<float>(height(a) / (height(a) - height(b)));
      for (auto* list : {&left, &right, &crossings}) list->push_back(crossing);
    }
    if (crossings.size() == 2) lines.push_back({crossings[0], crossings[1]});
  }

 private:
  std::map<PartId, std::vector<Vec2>> cells_;
};

}  // namespace

Assignment bisect_by_position(const PartitionTask& task, std::span<const Vec3> points, Axis axis) {
  constexpr std::size_t kStepsADepth = 16;
  const Space space(points);
  Cells cells(space);
  StepRecorder& recorder = task.recorder;
  Recursion recursion(task.graph, task.quotas);
  recorder.move_all(recursion.parts());
  for (unsigned depth = 1; !recursion.pieces().empty(); ++depth) {
    const std::vector<Piece>& pieces = recursion.pieces();
    std::vector<Sides> sides(pieces.size());
    std::vector<Plane> planes(pieces.size());
    run_tasks(pieces.size(), [&](std::size_t i) {
      task.progress.check();
      planes[i] = halve(pieces[i], space, axis, sides[i]);
    });
    const std::size_t batch = ceil_div(pieces.size(), kStepsADepth);
    for (std::size_t i = 0; i < pieces.size() && recorder.recording(); ++i) {
      const Piece& piece = pieces[i];
      for (VertexId v = 0; v < sides[i].size(); ++v)
        recorder.move(piece.members[v], piece.first + sides[i][v] * piece.left_parts);
      if (space.flat()) cells.cut(piece, planes[i], recorder.log().lines);
      if ((i + 1) % batch != 0 && i + 1 < pieces.size()) continue;
      recorder
          .step(StepKind::kSplit,
                fmt::format("Depth {}: a piece of {} is cut across {}, for {} on one side and {} "
                            "on the other.",
                            depth, counted(piece.members.size(), "vertex", "vertices"),
                            axis == Axis::kInertial ? "its axis of inertia" : "its longest side",
                            counted(piece.left_parts, "part"), piece.parts - piece.left_parts))
          .balance = 0;
    }
    recursion.split(std::move(sides));
  }
  return recursion.parts();
}

}  // namespace wavecut
