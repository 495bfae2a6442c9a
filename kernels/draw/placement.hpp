// A layout in two or three dimensions, and how it is seen in the plane.
#pragma once

#include "kernels/draw/geometry.hpp"
#include "kernels/layout/settings.hpp"

namespace wavecut {

// From where a solid layout is seen, and what is cut away. z is up.
struct Orbit {
  // Angles at which a lattice's rows don't hide one another.
  float yaw = 0.58F;
  float pitch = 0.47F;
  int cut_axis = 1;
  float cut = 0;  // the share of the extent along that axis
  bool see_through = false;

  friend bool operator==(const Orbit&, const Orbit&) = default;
};

struct Placement {
  DeviceArray<Vec3> points;  // centred on the origin; the longest side spans -1 to 1
  DeviceArray<float> spacing;
  std::shared_ptr<const DeviceArray<Edge>> edges;
  bool directed = false;
  LayoutSettings settings{};  // that made it, with nothing left to the graph
  Vec3 half{};                // of its box
  float usual_spacing = 0;
  std::shared_ptr<const DeviceFaces> faces{};
  // From the points that it was given to these: (p - origin) * scale.
  Vec3 origin{};
  float scale = 1;
  bool edited = false;                                 // by hand
  std::shared_ptr<const DeviceArray<Vec3>> normals{};  // of a solid, from `find_normals`

  [[nodiscard]] Device& device() const { return points.device(); }
  [[nodiscard]] bool solid() const { return settings.dimensions == 3; }
};

// `edges` is from `list_edges`.
WAVECUT_KERNEL(place,
               Placement(const DeviceGraph& graph, DeviceArray<Vec3> points,
                         LayoutSettings settings, std::shared_ptr<const DeviceArray<Edge>> edges));

// Out of the solid, for the vertices whose neighbours lie to one side; 0 for the others.
WAVECUT_KERNEL(find_normals,
               DeviceArray<Vec3>(const DeviceCsr& edges, const DeviceArray<Vec3>& points));

// Coordinates that are flat along any axis lie in the plane.
Placement place_by_coordinates(const Graph& graph, const DeviceGraph& on_device,
                               std::shared_ptr<const DeviceArray<Edge>> edges);

// A copy of a flat one, with one vertex elsewhere.
WAVECUT_KERNEL(with_vertex_at, Placement(const Placement& placement, VertexId vertex, Vec2 at));

// A flat placement ignores `orbit`. `filled` asks for the cells, if there are any.
WAVECUT_KERNEL(seen_from, Geometry(const Placement& placement, const Orbit& orbit, bool filled));

// Sets `light` from `depth`: far vertices are dimmer, and those behind others are hidden.
WAVECUT_KERNEL(cast_shade, void(Geometry& geometry));

// Around the points, as `basis` shows them.
WAVECUT_KERNEL(box_of, Box(const DeviceArray<Vec3>& points, Basis basis));

}  // namespace wavecut
