#include "kernels/draw/part_geometry.hpp"

#include "kernels/device/parallel.hpp"
#include "kernels/layout/ordered_box.hpp"

namespace wavecut::WAVECUT_BACKEND {

std::vector<Vec2> part_centres(const Geometry& geometry, const DeviceParts& parts,
                               PartId part_count) {
  // Fixed point, so that the order of additions cannot change the picture.
  constexpr double kUnit = 1 << 30;
  auto totals =
      DeviceArray<std::uint64_t>::filled(geometry.device(), std::size_t{3} * part_count, 0);
  std::uint64_t* sums = totals.data();
  const Vec2* at = geometry.positions.data();
  const PartId* part_of = parts.of_vertex.data();
  for_each(geometry.positions.size(), [=] WAVECUT_HD(std::size_t v) {
    std::uint64_t* sum = sums + std::size_t{3} * part_of[v];
    atomic_add(sum[0], static_cast<std::uint64_t>((at[v].x + 2.0) * kUnit));
    atomic_add(sum[1], static_cast<std::uint64_t>((at[v].y + 2.0) * kUnit));
    atomic_add(sum[2], 1);
  });
  const std::vector<std::uint64_t> found = totals.download();
  std::vector<Vec2> centres;
  for (std::size_t i = 0; i < found.size(); i += 3) {
    const auto mean = [&](std::uint64_t sum) {
      return static_cast<float>(
          static_cast<double>(sum) / kUnit / static_cast<double>(found[i + 2]) - 2);
    };
    centres.push_back(found[i + 2] == 0 ? Vec2{0, 0} : Vec2{mean(found[i]), mean(found[i + 1])});
  }
  return centres;
}

Geometry explode(const Geometry& geometry, const DeviceParts& parts, std::span<const Vec2> centres,
                 float scale) {
  Device& device = geometry.device();
  const std::size_t n = geometry.positions.size();
  Geometry result{{device, n}, {device, n}, geometry.edges, geometry.bounds, geometry.directed};
  const DeviceArray<Vec2> uploaded(device, centres);
  const Vec2* centre = uploaded.data();
  const PartId* part_of = parts.of_vertex.data();
  const Vec2* at = geometry.positions.data();
  const float* spacing = geometry.spacing.data();
  Vec2* new_at = result.positions.data();
  float* new_spacing = result.spacing.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    new_at[v] = centre[part_of[v]] + (at[v] - centre[part_of[v]]) * scale;
    new_spacing[v] = spacing[v] * scale;
  });
  return result;
}

Box part_bounds(const Geometry& geometry, const DeviceParts& parts, PartId part,
                std::uint8_t mark) {
  constexpr float kMarginInEdges = 5;
  auto found = DeviceArray<OrderedBox>::filled(geometry.device(), 1, 0xFF);
  OrderedBox* box = found.data();
  const Vec2* at = geometry.positions.data();
  const float* spacing = geometry.spacing.data();
  const PartId* part_of = parts.of_vertex.data();
  const std::uint8_t* marks = parts.marks.data();
  for_each(geometry.positions.size(), [=] WAVECUT_HD(std::size_t v) {
    if (part_of[v] != part || (marks[v] & mark) != mark) return;
    const Vec2 margin = Vec2{kMarginInEdges, kMarginInEdges} * spacing[v];
    box->include(at[v] - margin);
    box->include(at[v] + margin);
  });
  return found.download_at(0).box();
}

}  // namespace wavecut::WAVECUT_BACKEND
