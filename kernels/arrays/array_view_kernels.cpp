#include "kernels/arrays/array_view.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

template <class Holds>
std::optional<ArrayEntry> first_where(const ArrayView& values, Holds holds) {
  auto found = DeviceArray<std::uint64_t>::filled(values.device(), 1, 0xFF);
  std::uint64_t* first = found.data();
  for_each(values.size, [=] WAVECUT_HD(std::size_t i) {
    if (holds(i)) atomic_min(*first, i);
  });
  const std::uint64_t index = found.download_at(0);
  if (index == UINT64_MAX) return std::nullopt;
  DeviceArray<double> copied(values.device(), 1);
  double* value = copied.data();
  for_each(1, [=] WAVECUT_HD(std::size_t) { *value = values[index]; });
  return ArrayEntry{index, copied.download_at(0)};
}

template <class T, class Through>
DeviceArray<T> converted(const ArrayView& values) {
  DeviceArray<T> result(values.device(), values.size);
  T* out = result.data();
  for_each(values.size, [=]
           WAVECUT_HD(std::size_t i) { out[i] = static_cast<T>(static_cast<Through>(values[i])); });
  return result;
}

}  // namespace

std::optional<ArrayEntry> first_outside(const ArrayView& values, double low, double high) {
  return first_where(values, [=] WAVECUT_HD(std::size_t i) {
    const bool within = values[i] >= low && values[i] <= high;
    return !within;
  });
}

std::optional<ArrayEntry> first_fall(const ArrayView& values) {
  return first_where(values,
                     [=] WAVECUT_HD(std::size_t i) { return i > 0 && values[i] < values[i - 1]; });
}

double largest_of(const ArrayView& values) {
  auto found = DeviceArray<std::uint64_t>::filled(values.device(), 1, 0);
  std::uint64_t* largest = found.data();
  // Positive doubles are in the order of their bits.
  for_each_run(values.size, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    double most = 0;
    for (std::size_t i = begin; i < end; ++i) most = values[i] > most ? values[i] : most;
    std::uint64_t bits = 0;
    memcpy(&bits, &most, sizeof bits);
    atomic_max(*largest, bits);
  });
  return std::bit_cast<double>(found.download_at(0));
}

DeviceArray<std::uint32_t> to_32_bits(const ArrayView& values) {
  return converted<std::uint32_t, std::int64_t>(values);
}

DeviceArray<std::uint64_t> to_64_bits(const ArrayView& values) {
  return converted<std::uint64_t, std::int64_t>(values);
}

DeviceArray<double> to_doubles(const ArrayView& values) {
  return converted<double, double>(values);
}

DeviceArray<Edge> arcs_of_rows(const ArrayView& offsets, const ArrayView& heads) {
  DeviceArray<Edge> arcs(offsets.device(), heads.size);
  Edge* out = arcs.data();
  for_each_entry(to_64_bits(offsets), heads.size, [=] WAVECUT_HD(VertexId row, EdgeId entry) {
    out[entry] = {row, static_cast<VertexId>(heads[entry])};
  });
  return arcs;
}

DeviceArray<Edge> arcs_of_ends(const ArrayView& tails, const ArrayView& heads) {
  DeviceArray<Edge> arcs(tails.device(), tails.size);
  Edge* out = arcs.data();
  for_each(tails.size, [=] WAVECUT_HD(std::size_t i) {
    out[i] = {static_cast<VertexId>(tails[i]), static_cast<VertexId>(heads[i])};
  });
  return arcs;
}

}  // namespace wavecut::WAVECUT_BACKEND
