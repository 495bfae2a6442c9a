// The push on each vertex from all others in the plane, which falls as 1 / distance, in linear
// time.
//
// Masses are summed into a pyramid of grids. Going down it, each cell takes the field of the cells
// that are too near for its parent and far enough for itself, as a first-order expansion (after
// Greengard and Rokhlin, 1987).
#pragma once

#include "core/vec.hpp"
#include "kernels/device/device_array.hpp"
#include "kernels/device/kernel.hpp"

namespace wavecut {

struct Repulsion {
  // Fixed point, so that the order of additions does not matter.
  struct Sum {
    std::uint64_t mass;
    std::uint64_t x;
    std::uint64_t y;
  };
  // In units of the finest cells. The field is complex, and the push is its conjugate.
  struct Cell {
    Vec2 centre;
    Vec2 field;
    Vec2 slope;
    float mass;
  };

  // For `vertices` points, of which about `massive` have mass.
  Repulsion(Device& device, VertexId massive, VertexId vertices) : field(device, vertices) {
    constexpr int kMostLevels = 11;
    while (levels < kMostLevels && std::uint64_t{1} << 2 * levels < std::uint64_t{3} * massive + 64)
      ++levels;
    sums = {device, std::size_t{1} << 2 * levels};
    cells = {device, sums.size() * 4 / 3};
  }

  [[nodiscard]] Device& device() const { return field.device(); }

  int levels = 2;  // the finest grid has 2^levels cells a side
  DeviceArray<Sum> sums;
  DeviceArray<Cell> cells;
  DeviceArray<Vec3> field;  // the push, and in z how fast it changes nearby
};

// Only the finest `reach` levels count. `salt` shifts the grid, so that it leaves no trace.
WAVECUT_KERNEL(repel, void(Repulsion& repulsion, const DeviceArray<Vec3>& points,
                           const DeviceArray<Weight>& masses, int reach, std::uint32_t salt));

}  // namespace wavecut
