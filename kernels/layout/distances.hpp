// The per-vertex steps of PivotMDS, on a table of distances to the pivots.
#pragma once

#include "core/vec.hpp"
#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

inline constexpr unsigned kPivots = 48;

// Every component has pivots of its own, so one search from many sources serves them all.
struct PivotDistances {
  DeviceArray<VertexId> component_of;
  DeviceArray<float> squared;  // a column of all vertices for each pivot
  DeviceArray<Level> nearest;  // the distance to the nearest pivot so far

  [[nodiscard]] Device& device() const { return squared.device(); }
};

// One pivot's part in a component's projection: position = sum of weight * (squared - mean).
struct PivotTerm {
  Vec2 weight;
  float mean;
};

// The square that a component is fitted into.
struct Plot {
  Vec2 centre;
  float side;
};

// Fills a column, and returns each of the first `components` components' next pivot: the vertex
// that is farthest from all before it.
WAVECUT_KERNEL(add_pivot,
               std::vector<VertexId>(PivotDistances& table, unsigned column,
                                     const DeviceArray<Level>& levels, VertexId components));

// The table's rows for some vertices, row by row.
WAVECUT_KERNEL(gather_rows, std::vector<float>(const PivotDistances& table,
                                               const DeviceArray<VertexId>& vertices));

// `terms` has `kPivots` for each of the first components. The others become rings.
WAVECUT_KERNEL(project,
               DeviceArray<Vec2>(const PivotDistances& table, const DeviceArray<PivotTerm>& terms));

// Moves each vertex halfway to the mean of its neighbours, which irons out whole-number distances.
WAVECUT_KERNEL(smooth, void(const DeviceCsr& edges, DeviceArray<Vec2>& positions));

// Parts vertices that have equal distances: leaves always, and all others by `others` times as
// much. The scale is each component's own mean edge length.
WAVECUT_KERNEL(scatter_twins,
               void(const DeviceCsr& edges, const PivotDistances& table, VertexId components,
                    float others, DeviceArray<Vec2>& positions));

// Scales and moves each component into its plot.
WAVECUT_KERNEL(fit_to_plots, void(const PivotDistances& table, const DeviceArray<Plot>& plots,
                                  DeviceArray<Vec2>& positions));

}  // namespace wavecut
