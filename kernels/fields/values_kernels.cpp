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

// The highest is kept negated, so that both are minima.
struct Totals {
  std::uint64_t low;
  std::uint64_t high;
  double sum;
  std::uint64_t missing;
};

struct RunStart {
  std::uint64_t key;
  std::size_t place;
};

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

ValueSummary summarise_values(const RealValues& values) {
  DeviceArray<Totals> found(values.device(),
                            std::vector<Totals>{{sortable(HUGE_VAL), sortable(HUGE_VAL), 0, 0}});
  Totals* totals = found.data();
  const double* in = values.data();
  for_each_run(values.size(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    double sum = 0;
    std::uint64_t missing = 0;
    for (std::size_t i = begin; i < end; ++i) {
      low = fmin(low, in[i]);
      high = fmax(high, in[i]);
      sum += std::isnan(in[i]) ? 0 : in[i];
      missing += std::isnan(in[i]) ? 1 : 0;
    }
    atomic_min(totals->low, sortable(low));
    atomic_min(totals->high, sortable(-high));
    atomic_add(totals->sum, sum);
    if (missing > 0) atomic_add(totals->missing, missing);
  });
  const auto [low, high, sum, missing] = found.download_at(0);
  if (missing == values.size()) return {{0, 0}, 0, missing};
  return {{from_sortable(low), -from_sortable(high)},
          sum / static_cast<double>(values.size() - missing),
          missing};
}

DeviceArray<Colour> colour_values(const RealValues& values, NumberRange range, bool logarithmic) {
  DeviceArray<Colour> colours(values.device(), values.size());
  Colour* out = colours.data();
  const double* in = values.data();
  const double low = range.low;
  const double span = range.high > low ? range.high - low : 1;
  // A logarithm needs a first step where the numbers start at 0 or below.
  const double step = low > 0 ? low : (span > 20 ? 1 : span / 1000);
  for_each(values.size(), [=] WAVECUT_HD(std::size_t v) {
    const double t =
        logarithmic ? log1p((in[v] - low) / step) / log1p(span / step) : (in[v] - low) / span;
    out[v] = std::isnan(in[v]) ? rgb(palette::kUnvisited) : palette::heat(static_cast<float>(t));
  });
  return colours;
}

std::vector<ValueCount> count_values(const RealValues& values) {
  DeviceArray<std::uint64_t> sorted(values.device(), values.size());
  std::uint64_t* keys = sorted.data();
  const double* in = values.data();
  // Adding 0 makes one value of 0 and -0. Those that are missing sort last.
  for_each(values.size(), [=] WAVECUT_HD(std::size_t v) {
    keys[v] = std::isnan(in[v]) ? ~std::uint64_t{0} : sortable(in[v] + 0.0);
  });
  WAVECUT_BACKEND::sort_keys(sorted);
  const std::vector<RunStart> starts =
      select<RunStart>(
          values.device(), values.size(),
          [=] WAVECUT_HD(std::size_t i) { return i == 0 || keys[i] != keys[i - 1]; },
          [=] WAVECUT_HD(std::size_t i) { return RunStart{keys[i], i}; })
          .download();
  std::vector<ValueCount> counts(starts.size());
  for (std::size_t i = 0; i < starts.size(); ++i)
    counts[i] = {from_sortable(starts[i].key),
                 (i + 1 < starts.size() ? starts[i + 1].place : values.size()) - starts[i].place};
  return counts;
}

DeviceArray<Colour> colour_categories(const RealValues& values, std::span<const double> categories,
                                      std::span<const Colour> colours) {
  const RealValues listed(values.device(), categories);
  const DeviceArray<Colour> table(values.device(), colours);
  DeviceArray<Colour> result(values.device(), values.size());
  Colour* out = result.data();
  const double* in = values.data();
  const double* category = listed.data();
  const Colour* colour = table.data();
  const std::size_t count = categories.size();
  for_each(values.size(), [=] WAVECUT_HD(std::size_t v) {
    const double value = in[v];
    out[v] = std::isnan(value)
                 ? rgb(palette::kUnvisited)
                 : colour[first_not(count, [=](std::size_t i) { return category[i] < value; })];
  });
  return result;
}

VertexSizes size_by_values(const RealValues& values, bool radii) {
  const NumberRange range = WAVECUT_BACKEND::summarise_values(values).range;
  const double zero = std::min(range.low, 0.0);
  const double span = range.high > zero ? range.high - zero : 1;
  RealValues areas(values.device(), values.size());
  double* area = areas.data();
  const double* in = values.data();
  for_each(values.size(), [=] WAVECUT_HD(std::size_t v) {
    const double t = std::isnan(in[v]) ? 0 : (in[v] - zero) / span;
    area[v] = radii ? t * t : t;
  });
  const double mean = std::max(WAVECUT_BACKEND::summarise_values(areas).mean, 1e-12);
  VertexSizes sizes{{values.device(), values.size()}, static_cast<float>(1 / mean), range};
  float* shares = sizes.shares.data();
  for_each(values.size(),
           [=] WAVECUT_HD(std::size_t v) { shares[v] = static_cast<float>(area[v] / mean); });
  return sizes;
}

DeviceArray<VertexId> rank_by_size(const DeviceArray<float>& shares) {
  DeviceArray<std::uint64_t> sorted(shares.device(), shares.size());
  DeviceArray<VertexId> ranking(shares.device(), shares.size());
  std::uint64_t* keys = sorted.data();
  VertexId* out = ranking.data();
  const float* share = shares.data();
  for_each(shares.size(), [=] WAVECUT_HD(std::size_t v) {
    keys[v] = pack(~to_ordered(share[v]), static_cast<VertexId>(v));
  });
  WAVECUT_BACKEND::sort_keys(sorted);
  for_each(shares.size(), [=] WAVECUT_HD(std::size_t i) { out[i] = low_half(keys[i]); });
  return ranking;
}

KeptVertices keep_values(const RealValues& values, std::span<const NumberRange> ranges,
                         bool negated) {
  const DeviceArray<NumberRange> uploaded(values.device(), ranges);
  Layers layers(values.device(), values.size());
  std::uint8_t* out = layers.data();
  const double* in = values.data();
  const NumberRange* wanted = uploaded.data();
  const std::size_t count = ranges.size();
  auto total = DeviceArray<std::uint64_t>::filled(values.device(), 1, 0);
  std::uint64_t* all_kept = total.data();
  for_each_run(values.size(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    std::uint64_t kept = 0;
    for (std::size_t v = begin; v < end; ++v) {
      bool within = false;
      for (std::size_t i = 0; i < count; ++i)
        within |= std::isnan(wanted[i].low) ? std::isnan(in[v])
                                            : in[v] >= wanted[i].low && in[v] <= wanted[i].high;
      out[v] = within == negated ? kOutside : 0;
      kept += within == negated ? 0 : 1;
    }
    atomic_add(*all_kept, kept);
  });
  return {std::make_shared<Layers>(std::move(layers)), total.download_at(0)};
}

}  // namespace wavecut::WAVECUT_BACKEND
