// From the positions that a file gives to the coordinates that are drawn, and back.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

// Coordinates have single precision, so those far from the origin are measured from their own
// middle. If `geographic`, x and y are degrees east and north, and are drawn in true proportions at
// their middle latitude.
void set_positions(Graph& graph, std::vector<Position> positions, bool geographic);

// Where such coordinates are measured from, and the coordinates themselves.
Position origin_for(const std::vector<Position>& points);
std::vector<Vec3> measured_from(Position origin, const std::vector<Position>& points);

// Shrinks x as a degree of longitude shrinks at this latitude.
void scale_to_latitude(std::vector<Vec3>& coordinates, double degrees);

// With no more digits than a float has.
std::vector<Position> to_positions(const std::vector<Vec3>& coordinates);

// As the file or the generator gave them.
inline std::vector<Position> positions_of(const Graph& graph) {
  return graph.positions.empty() ? to_positions(graph.coordinates) : graph.positions;
}

// The i-th of `count` points round the unit circle.
Vec2 on_circle(std::size_t i, std::size_t count);

}  // namespace wavecut
