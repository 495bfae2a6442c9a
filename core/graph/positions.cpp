#include "core/graph/positions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <charconv>
#include <numbers>

namespace wavecut {
namespace {

struct Span {
  double middle;
  double width;
};

Span span_of(const std::vector<Position>& points, double Position::* axis) {
  const auto [low, high] = std::ranges::minmax(points, {}, axis);
  return {(low.*axis + high.*axis) / 2, high.*axis - low.*axis};
}

// A region across the 180th meridian is one piece when longitudes count from 0 to 360.
void join_across_antimeridian(std::vector<Position>& points) {
  std::vector<Position> eastward = points;
  for (Position& p : eastward) p.x += p.x < 0 ? 360 : 0;
  if (span_of(eastward, &Position::x).width < std::min(span_of(points, &Position::x).width, 180.0))
    points = std::move(eastward);
}

}  // namespace

Position origin_for(const std::vector<Position>& points) {
  constexpr double kFar = 16;  // widths from the origin, which costs four of a float's 24 bits
  const std::array spans{span_of(points, &Position::x), span_of(points, &Position::y),
                         span_of(points, &Position::z)};
  const double width = std::ranges::max(spans, {}, &Span::width).width;
  const auto along = [&](Span span) {
    return std::abs(span.middle) > kFar * width ? span.middle : 0;
  };
  return {along(spans[0]), along(spans[1]), along(spans[2])};
}

std::vector<Vec3> measured_from(Position origin, const std::vector<Position>& points) {
  std::vector<Vec3> coordinates(points.size());
#pragma omp parallel for
  for (std::size_t i = 0; i < points.size(); ++i) {
    coordinates[i] = {static_cast<float>(points[i].x - origin.x),
                      static_cast<float>(points[i].y - origin.y),
                      static_cast<float>(points[i].z - origin.z)};
  }
  return coordinates;
}

void scale_to_latitude(std::vector<Vec3>& coordinates, double degrees) {
  const auto scale = static_cast<float>(std::cos(degrees * std::numbers::pi / 180));
  for (Vec3& p : coordinates) p.x *= scale;
}

void set_positions(Graph& graph, std::vector<Position> positions, bool geographic) {
  if (geographic && std::ranges::any_of(positions, [](Position p) {
        return std::abs(p.x) > 360 || std::abs(p.y) > 90;
      })) {
    geographic = false;
    graph.notes.push_back(
        {"the longitudes and latitudes are not all degrees, or are swapped, so "
         "they are drawn as plain x and y",
         Affects::kPositions});
  }
  std::vector<Position> points = positions;
  if (geographic) join_across_antimeridian(points);
  graph.coordinates = measured_from(origin_for(points), points);
  if (geographic) {
    for (Vec3& p : graph.coordinates) p.z = 0;  // heights are not in degrees
    scale_to_latitude(graph.coordinates, span_of(points, &Position::y).middle);
  }
  graph.positions = std::move(positions);
  graph.geographic = geographic;
  graph.faces = nullptr;
}

std::vector<Position> to_positions(const std::vector<Vec3>& coordinates) {
  const auto widened = [](float value) {
    std::array<char, 32> digits{};
    double wide = 0;
    std::from_chars(digits.data(), fmt::format_to(digits.data(), "{}", value), wide);
    return wide;
  };
  std::vector<Position> positions(coordinates.size());
  std::ranges::transform(coordinates, positions.begin(), [&](Vec3 p) {
    return Position{widened(p.x), widened(p.y), widened(p.z)};
  });
  return positions;
}

Vec2 on_circle(std::size_t i, std::size_t count) {
  const float angle =
      2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(count);
  return {std::sin(angle), std::cos(angle)};
}

}  // namespace wavecut
