// Making the values of fields, and colouring vertices by any of them. A missing value is the
// largest whole number, or NaN.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/draw/palette.hpp"

namespace wavecut {

using WholeValues = DeviceArray<std::uint32_t>;
using RealValues = DeviceArray<double>;
inline constexpr std::uint32_t kMissingWhole = 0xFFFFFFFF;

struct NumberRange {
  double low;
  double high;
};

WAVECUT_KERNEL(degrees_of, WholeValues(const DeviceCsr& csr));

WAVECUT_KERNEL(as_reals, RealValues(const WholeValues& values));
// For each vertex, the value of its part.
WAVECUT_KERNEL(spread_over_parts,
               RealValues(const RealValues& values, const DeviceArray<PartId>& parts));

// Without those that are missing. From 0 to 0 if all are.
WAVECUT_KERNEL(range_of_values, NumberRange(const RealValues& values));

// Numbers along the scale of heat; categories, if the range is not given, from the palette of
// parts.
WAVECUT_KERNEL(colour_values,
               DeviceArray<Colour>(const RealValues& values, const NumberRange* range));

}  // namespace wavecut
