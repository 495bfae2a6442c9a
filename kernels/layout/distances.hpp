// The per-vertex steps of PivotMDS, on a table of distances to the pivots.
#pragma once

#include "core/vec.hpp"
#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

inline constexpr unsigned kPivots = 48;

// Every component has pivots of its own, so one search from many sources serves them all. Only the
// first components have any; the others are specks in the picture.
struct PivotDistances {
  DeviceArray<VertexId> component_of;
  DeviceArray<float> distances;    // a column of all vertices for each pivot
  DeviceArray<Level> nearest;      // the distance to the nearest pivot so far
  DeviceArray<VertexId> pivots{};  // `kPivots` for each of the first components

  [[nodiscard]] Device& device() const { return component_of.device(); }
};

// One pivot's part in a component's projection: position = sum of weight * (distance^2 - mean).
struct PivotTerm {
  Vec3 weight;
  float mean;
};

// Fills a column, and returns each of the first `components` components' next pivot: the vertex
// that is farthest from all before it.
WAVECUT_KERNEL(add_pivot,
               std::vector<VertexId>(PivotDistances& table, unsigned column,
                                     const DeviceArray<Level>& levels, VertexId components));

// The table's rows for some vertices, row by row.
WAVECUT_KERNEL(gather_rows, std::vector<float>(const PivotDistances& table,
                                               const DeviceArray<VertexId>& vertices));

// Vertices are scattered a little, so that those with equal distances don't coincide.
WAVECUT_KERNEL(project,
               DeviceArray<Vec3>(const PivotDistances& table, const DeviceArray<PivotTerm>& terms,
                                 bool solid, std::uint32_t seed));

}  // namespace wavecut
