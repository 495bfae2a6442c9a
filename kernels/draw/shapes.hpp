// The first way to draw: a list of lines and discs for GL, of what is in view.
#pragma once

#include "kernels/draw/geometry.hpp"
#include "kernels/draw/look.hpp"

namespace wavecut {

// A line with round ends, in pixels; a disc is one of no length. shaders/shape.vert reads this.
struct alignas(16) Shape {
  Vec2 from;
  Vec2 to;
  std::uint32_t rgba;
  float radius;
  float glow;
  float arrow;  // the length of a head at `to`, or 0
};

struct Subset {
  DeviceArray<Edge> edges;
  DeviceArray<VertexId> vertices;
  DeviceArray<Edge> wasted{};  // by the level of a search

  [[nodiscard]] Device& device() const { return edges.device(); }
  [[nodiscard]] std::size_t size() const { return edges.size() + vertices.size() + wasted.size(); }
};

// Where a vertex is on screen, for a label or a ring.
struct Spot {
  VertexId vertex;
  Vec2 centre;
  float radius;
  Colour colour{};
};

WAVECUT_KERNEL(find_visible, Subset(const Geometry& geometry, const View& view));

// Those of `visible` that are drawn a second time, on top, and the `wasted` edges that are in view.
WAVECUT_KERNEL(find_highlights,
               Subset(const Subset& visible, const Look& look, const DeviceArray<Edge>& wasted));

// Writes `visible.size() + highlights.size()` shapes to device memory, in drawing order.
WAVECUT_KERNEL(write_shapes, void(const Subset& visible, const Subset& highlights, const Look& look,
                                  bool arrows, Shape* shapes));

// Of a matrix: each entry as a shape of no length, whose radius is half its side.
WAVECUT_KERNEL(list_entries, DeviceArray<Shape>(const Geometry& geometry, const Look& look));

// The left ends of a matrix's rows that are in view, which must be few.
WAVECUT_KERNEL(locate_rows, std::vector<Spot>(const Geometry& geometry, const View& view));

inline constexpr std::size_t kMostSpots = 200;

// The first `kMostSpots` of the `ranking` that are in view.
WAVECUT_KERNEL(locate_foremost,
               std::vector<Spot>(const DeviceArray<VertexId>& ranking, const Look& look));

// The radius of a usual disc, in the plane, at which only the most crowded fifth touch another. It
// compares all pairs.
WAVECUT_KERNEL(find_clear_radius,
               float(const Geometry& geometry, const DeviceArray<float>& shares));

// For a handful of vertices only: the result crosses to the host.
WAVECUT_KERNEL(locate, std::vector<Spot>(const DeviceArray<VertexId>& vertices, const Look& look));

}  // namespace wavecut
