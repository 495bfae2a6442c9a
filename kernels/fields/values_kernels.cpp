#include "kernels/fields/values.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// Whole numbers that sort as the doubles do, so that atomics can compare them.
constexpr std::uint64_t kSign = std::uint64_t{1} << 63;

WAVECUT_HD std::uint64_t sortable(double value) {
  std::uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return (bits & kSign) != 0 ? ~bits : bits | kSign;
}

double from_sortable(std::uint64_t key) {
  return std::bit_cast<double>((key & kSign) != 0 ? key & ~kSign : ~key);
}

}  // namespace

WholeValues degrees_of(const DeviceCsr& csr) {
  WholeValues degrees(csr.device(), csr.vertex_count());
  std::uint32_t* out = degrees.data();
  const EdgeId* offsets = csr.offsets.data();
  for_each(degrees.size(), [=] WAVECUT_HD(std::size_t v) {
    out[v] = static_cast<std::uint32_t>(offsets[v + 1] - offsets[v]);
  });
  return degrees;
}

RealValues as_reals(const WholeValues& values) {
  RealValues reals(values.device(), values.size());
  double* out = reals.data();
  const std::uint32_t* in = values.data();
  const double missing = std::numeric_limits<double>::quiet_NaN();
  for_each(values.size(),
           [=] WAVECUT_HD(std::size_t i) { out[i] = in[i] == kMissingWhole ? missing : in[i]; });
  return reals;
}

RealValues spread_over_parts(const RealValues& values, const DeviceArray<PartId>& parts) {
  RealValues spread(values.device(), parts.size());
  double* out = spread.data();
  const double* in = values.data();
  const PartId* part_of = parts.data();
  for_each(parts.size(), [=] WAVECUT_HD(std::size_t v) { out[v] = in[part_of[v]]; });
  return spread;
}

NumberRange range_of_values(const RealValues& values) {
  // The highest is kept negated, so that both are minima.
  auto found = DeviceArray<std::uint64_t>::filled(values.device(), 2, 0xFF);
  std::uint64_t* ends = found.data();
  const double* in = values.data();
  for_each_run(values.size(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (std::size_t i = begin; i < end; ++i) {
      low = fmin(low, in[i]);
      high = fmax(high, in[i]);
    }
    atomic_min(ends[0], sortable(low));
    atomic_min(ends[1], sortable(-high));
  });
  const std::vector<std::uint64_t> keys = found.download();
  const NumberRange range{from_sortable(keys[0]), -from_sortable(keys[1])};
  return range.low <= range.high ? range : NumberRange{0, 0};
}

DeviceArray<Colour> colour_values(const RealValues& values, const NumberRange* range) {
  DeviceArray<Colour> colours(values.device(), values.size());
  Colour* out = colours.data();
  const double* in = values.data();
  const bool numbers = range != nullptr;
  const double low = numbers ? range->low : 0;
  const double span = numbers && range->high > low ? range->high - low : 1;
  for_each(values.size(), [=] WAVECUT_HD(std::size_t v) {
    if (std::isnan(in[v])) {
      out[v] = rgb(palette::kUnvisited);
    } else if (numbers) {
      out[v] = palette::heat(static_cast<float>((in[v] - low) / span));
    } else {
      out[v] = palette::part(static_cast<std::uint32_t>(in[v]) % palette::kPartColours);
    }
  });
  return colours;
}

}  // namespace wavecut::WAVECUT_BACKEND
