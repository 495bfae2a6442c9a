// Making the values of fields, and colouring, sizing and choosing vertices by any of them. A
// missing value is the largest whole number, or NaN.
#pragma once

#include "kernels/device/device_graph.hpp"
#include "kernels/device/kernel.hpp"
#include "kernels/draw/palette.hpp"
#include "kernels/partition/device_parts.hpp"

namespace wavecut {

using WholeValues = DeviceArray<std::uint32_t>;
using RealValues = DeviceArray<double>;
inline constexpr std::uint32_t kMissingWhole = 0xFFFFFFFF;

struct NumberRange {
  double low;
  double high;
};

// Of the values that are not missing; 0 if all are.
struct ValueSummary {
  NumberRange range;
  double mean;
  std::uint64_t missing;
};

// Each vertex's number over the mean of all, which is what its disc's area follows.
struct VertexSizes {
  DeviceArray<float> shares;
  float largest;
  NumberRange range;  // of the numbers
};

WAVECUT_KERNEL(degrees_of, WholeValues(const DeviceCsr& csr));

WAVECUT_KERNEL(as_reals, RealValues(const WholeValues& values));
// For each vertex, the value of its part.
WAVECUT_KERNEL(spread_over_parts,
               RealValues(const RealValues& values, const DeviceArray<PartId>& parts));

WAVECUT_KERNEL(summarise_values, ValueSummary(const RealValues& values));

// Along the scale of heat.
WAVECUT_KERNEL(colour_values,
               DeviceArray<Colour>(const RealValues& values, NumberRange range, bool logarithmic));

struct ValueCount {
  double value;
  std::size_t count;
};

// Ascending, and then NaN if any are missing.
WAVECUT_KERNEL(count_values, std::vector<ValueCount>(const RealValues& values));

// `categories` ascend, and hold every value. Each has one of the `colours`.
WAVECUT_KERNEL(colour_categories,
               DeviceArray<Colour>(const RealValues& values, std::span<const double> categories,
                                   std::span<const Colour> colours));

// They count from 0, or from the lowest if that is negative. `radii` are squared.
WAVECUT_KERNEL(size_by_values, VertexSizes(const RealValues& values, bool radii));

// All vertices, the largest first.
WAVECUT_KERNEL(rank_by_size, DeviceArray<VertexId>(const DeviceArray<float>& shares));

struct KeptVertices {
  std::shared_ptr<const Layers> layers;
  std::uint64_t count;
};

// `kOutside` where a value is in none of the ranges or, if `negated`, in one. A range of NaN holds
// the missing values.
WAVECUT_KERNEL(keep_values, KeptVertices(const RealValues& values,
                                         std::span<const NumberRange> ranges, bool negated));

}  // namespace wavecut
