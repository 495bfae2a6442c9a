// A bounding box that many threads can grow at once.
#pragma once

#include "core/vec.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

// Empty when filled with 0xFF. The upper corner is kept negated, so that all four are minima.
struct OrderedBox {
  std::uint32_t left;
  std::uint32_t bottom;
  std::uint32_t right;
  std::uint32_t top;

  WAVECUT_HD void include(Vec2 p) {
    atomic_min(left, to_ordered(p.x));
    atomic_min(bottom, to_ordered(p.y));
    atomic_min(right, to_ordered(-p.x));
    atomic_min(top, to_ordered(-p.y));
  }

  [[nodiscard]] WAVECUT_HD Box box() const {
    return {{from_ordered(left), from_ordered(bottom)}, {-from_ordered(right), -from_ordered(top)}};
  }
};

// Of all that `include(i, box)` adds, for each i below `count`.
template <class Include>
Box bounds_of(Device& device, std::size_t count, Include include) {
  auto found = DeviceArray<OrderedBox>::filled(device, 1, 0xFF);
  OrderedBox* box = found.data();
  for_each(count, [=] WAVECUT_HD(std::size_t i) { include(i, *box); });
  return found.download_at(0).box();
}

}  // namespace wavecut::WAVECUT_BACKEND
