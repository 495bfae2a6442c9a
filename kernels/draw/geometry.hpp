// What is drawn of a graph, whatever the colours.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/draw/view.hpp"

namespace wavecut {

struct Geometry {
  DeviceArray<Vec2> positions;  // centred on the origin; the longer side spans -1 to 1
  DeviceArray<float> spacing;   // the room around each vertex, which sizes its disc
  // Each once; arcs if the graph is directed. Shared by all that only move the vertices.
  std::shared_ptr<const DeviceArray<Edge>> edges;
  Box bounds{};
  bool directed = false;

  [[nodiscard]] Device& device() const { return positions.device(); }
};

// How much there is to draw in a view.
struct Workload {
  double edges = 0;   // that cross it
  double pixels = 0;  // their length within it
};

WAVECUT_KERNEL(make_geometry, Geometry(const DeviceGraph& graph, DeviceArray<Vec2> positions));

// Exact for small graphs, and from a sample for large ones.
WAVECUT_KERNEL(estimate_workload, Workload(const Geometry& geometry, const View& view));

// The vertices within `reach` pixels of a line between two pixels.
WAVECUT_KERNEL(vertices_along, std::vector<VertexId>(const Geometry& geometry, const View& view,
                                                     Vec2 from, Vec2 to, float reach));

// The vertex nearest to a pixel, if it is within `reach` pixels; otherwise `kNoVertex`.
WAVECUT_KERNEL(pick_vertex,
               VertexId(const Geometry& geometry, const View& view, Vec2 pixel, float reach));

}  // namespace wavecut
