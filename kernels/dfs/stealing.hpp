// Depth-first search by many workers, which are a CPU's threads or a GPU's warps.
//
// A worker's stack is a path in the forest, so the parents hold it. A worker without one asks
// another, which gives up the lower half of its own (Acar, Charguéraud and Rainey, 2013).
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/draw/palette.hpp"

namespace wavecut {

struct DfsVisit {
  VertexId jump;   // the ancestor whose depth is this one's without its lowest bit
  VertexId tried;  // entries of its row
  std::uint32_t worker;
  float found_ms;
};

// From taking a root or stealing a stack, until that stack was empty.
struct BusySpan {
  std::uint32_t worker;
  bool stolen;
  float start_ms;
  float end_ms;
};

struct StealingRun {
  DeviceArray<VertexId> parents;  // as `serial_dfs` has them
  DeviceArray<DfsVisit> visits;   // set only where there is a parent
  std::vector<BusySpan> spans;
  unsigned workers;
  double ms;

  [[nodiscard]] Device& device() const { return parents.device(); }
};

inline constexpr float kNoTimeLimit = 1e30F;

// The roots are distinct. With no `workers`, it takes as many as suit the device and the graph.
// It cannot be cancelled, but throws once it has taken `most_ms`.
WAVECUT_KERNEL(search_by_stealing,
               StealingRun(const DeviceCsr& rows, std::span<const VertexId> roots, unsigned workers,
                           float most_ms));

// The forest after so long, with each vertex in its finder's colour.
WAVECUT_KERNEL(forest_after, void(const StealingRun& run, float ms, DeviceArray<Colour>& colours,
                                  DeviceArray<VertexId>& parents));

}  // namespace wavecut
