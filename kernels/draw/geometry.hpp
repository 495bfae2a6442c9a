// What is drawn of a graph, whatever the colours.
#pragma once

#include <optional>

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/draw/view.hpp"
#include "kernels/partition/device_parts.hpp"

namespace wavecut {

// From space to right, up and away from the camera.
struct Basis {
  Vec3 right{1, 0, 0};
  Vec3 up{0, 1, 0};
  Vec3 away{0, 0, -1};

  [[nodiscard]] WAVECUT_HD Vec3 operator()(Vec3 p) const {
    return {dot(right, p), dot(up, p), dot(away, p)};
  }
  [[nodiscard]] WAVECUT_HD bool is_flat() const { return away.z == -1; }
};

struct ClipPlane {
  Vec3 normal{};
  float limit = 1;

  [[nodiscard]] WAVECUT_HD bool removes(Vec3 p) const { return dot(normal, p) > limit; }
};

// `CellFaces`, in the units of its placement.
struct DeviceFaces {
  DeviceArray<Vec3> nodes;
  DeviceArray<Vec3> centres;
  DeviceCsr corners;
  DeviceArray<Edge> cells;
  DeviceArray<Edge> periodic;
  bool solid;
  bool nodal;
  DeviceArray<Edge> periodic_edges;  // the graph's `periodic`
};

struct SeenCells {
  std::shared_ptr<const DeviceFaces> faces;
  Basis basis;
  ClipPlane cutter;
  // Cells that are `kOutside` here leave only a dim trace of the mesh's far walls.
  std::shared_ptr<const Layers> shown{};
  // These need `parts`. Each part is shrunk about its centre, and a face between two parts is drawn
  // as the cell behind it.
  std::shared_ptr<const DeviceParts> parts{};
  std::shared_ptr<const DeviceArray<Vec3>> part_centres{};
  float scale = 1;
  bool shared_faces = false;
};

inline constexpr float kCutAway = 1e30F;  // as a depth

struct Geometry {
  DeviceArray<Vec2> positions;  // about the origin, and less than 2 from it
  DeviceArray<float> spacing;   // the room around each vertex, which sizes its disc
  // Each once; arcs if the graph is directed. Shared by all that only move the vertices.
  std::shared_ptr<const DeviceArray<Edge>> edges;
  Box bounds{};
  bool directed = false;

  // Of a solid layout; empty otherwise.
  DeviceArray<float> depth{};
  DeviceArray<float> light{};  // from hidden at 0 to 1
  float solidity = 0;          // the usual spacing if vertices hide one another, else 0
  std::optional<SeenCells> cells{};

  // At 1, vertices lie on a diagonal and each edge has shrunk to its entry of the matrix.
  float fold = 0;
  DeviceArray<float> blocks{};  // x at the start of the diagonal, and at the end of each block

  Basis basis{};                                        // of a solid
  std::shared_ptr<const DeviceArray<Edge>> periodic{};  // those of `edges` that are, or null
  std::shared_ptr<const DeviceArray<Vec3>> normals{};   // as its placement has them, or null

  [[nodiscard]] Device& device() const { return positions.device(); }
};

// How much there is to draw in a view.
struct DrawingLoad {
  double edges = 0;   // that cross it
  double pixels = 0;  // their length within it
};

WAVECUT_KERNEL(list_edges, DeviceArray<Edge>(const DeviceGraph& graph));

// Exact for small graphs, and from a sample for large ones.
WAVECUT_KERNEL(estimate_drawing_load,
               DrawingLoad(const Geometry& geometry, const DeviceArray<Edge>& drawn,
                           const View& view));

// These two pass over hidden vertices, and in a matrix take only the height into account.
// The vertices within `reach` pixels of a line between two pixels.
WAVECUT_KERNEL(vertices_along, std::vector<VertexId>(const Geometry& geometry, const View& view,
                                                     Vec2 from, Vec2 to, float reach));

// The vertex nearest to a pixel, if it is within `reach` pixels; otherwise `kNoVertex`.
WAVECUT_KERNEL(pick_vertex,
               VertexId(const Geometry& geometry, const View& view, Vec2 pixel, float reach));

}  // namespace wavecut
