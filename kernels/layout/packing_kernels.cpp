#include "kernels/layout/packing.hpp"

#include <algorithm>

#include "kernels/device/ordered_box.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// Components of one size, which fill a block of columns.
struct Shelf {
  VertexId first;  // component
  VertexId rows;
  Vec2 corner;  // top left
  Vec2 cell;    // of each one
};

constexpr std::size_t kMostMeasured = 64;  // components, whose cells are as flat as they are

std::vector<Shelf> plan_shelves(const std::vector<VertexId>& sizes,
                                const std::vector<OrderedBox>& boxes) {
  const Box largest = boxes.front().box();
  const auto flatness = [&](std::size_t c) {
    if (c >= boxes.size()) return 1.0F;
    const Vec2 size = boxes[c].box().high - boxes[c].box().low;
    return size.x > size.y ? std::min(size.y / size.x + 0.15F, 1.0F) : 1;
  };
  const Vec2 extent = largest.high - largest.low;
  const float longer = std::max({extent.x, extent.y, 1.0F});
  const auto most = static_cast<float>(sizes.front());
  const auto is_speck = [&](VertexId size) { return static_cast<float>(size) < most / 50; };
  double lone = 0;
  double specks = 0;
  double others = 0;
  for (std::size_t c = 1; c < sizes.size(); ++c) {
    const double size = sizes[c];
    if (!is_speck(sizes[c]) && size > 1) {
      others += size * flatness(c);
    } else {
      (size == 1 ? lone : specks) += size;
    }
  }
  // Of the largest's square, in which each of its vertices has an equal share.
  const auto area_of = [&](VertexId size) {
    if (size == 1) return most > 1 ? std::min(0.5 / most, 0.04 / lone) : 1.0;
    return size * (is_speck(size) ? std::min(1.0 / most, 0.14 / specks) : 1.0 / most);
  };
  const float height = std::max(
      extent.y,
      longer * std::sqrt(std::max(
                   0.3F, static_cast<float>((others + (most > 1 ? 0 : lone)) / most / 1.4))));
  // Under a largest that is flat, there is room for the next.
  const bool under = extent.y < 0.4F * height && others > 0;
  const float top = under ? largest.high.y : (largest.low.y + largest.high.y + height) / 2;

  std::vector<Shelf> shelves;
  Vec2 corner{largest.high.x + 0.04F * longer, top};
  float width = 0;  // of the column that is being filled
  if (under) {
    corner = {largest.low.x, largest.low.y - 0.04F * longer};
    width = extent.x + 0.04F * longer;
  }
  for (auto run = sizes.begin() + 1; run != sizes.end();) {
    const auto end = std::upper_bound(run, sizes.end(), *run, std::greater{});
    const float side = longer * static_cast<float>(std::sqrt(area_of(*run)));
    const auto count = static_cast<VertexId>(end - run);
    float flat_as = 0;
    for (auto c = run; c != end && flat_as < 1; ++c)
      flat_as = std::max(flat_as, flatness(c - sizes.begin()));
    const float tall = side * flat_as;
    const auto rows_left =
        static_cast<VertexId>(std::max(0.0F, (corner.y - top + height) / tall + 0.01F));
    const auto across = static_cast<VertexId>(std::max(1.0F, width / side));
    VertexId rows = ceil_div(count, across);
    if (rows > rows_left) {
      corner = {corner.x + width, top};
      width = 0;
      rows = std::clamp(static_cast<VertexId>(height / tall + 0.01F), 1U, count);
    }
    shelves.push_back({static_cast<VertexId>(run - sizes.begin()), rows, corner, {side, tall}});
    width = std::max(width, side * static_cast<float>(ceil_div(count, rows)));
    corner.y -= tall * static_cast<float>(rows);
    run = end;
  }
  return shelves;
}

}  // namespace

DeviceArray<Vec3> pack_components(const DeviceArray<Vec3>& points,
                                  const DeviceArray<VertexId>& component_of,
                                  const std::vector<VertexId>& sizes) {
  DeviceArray<Vec3> packed = points.clone();
  if (sizes.size() == 1) return packed;
  auto extents = DeviceArray<OrderedBox>::filled(points.device(), sizes.size(), 0xFF);
  OrderedBox* boxes = extents.data();
  const VertexId* of = component_of.data();
  Vec3* at = packed.data();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) { boxes[of[v]].include(flat(at[v])); });

  const DeviceArray<Shelf> planned(
      points.device(),
      plan_shelves(sizes, extents.download(std::min(sizes.size(), kMostMeasured))));
  const Shelf* shelves = planned.data();
  const std::size_t count = planned.size();
  for_each(points.size(), [=] WAVECUT_HD(std::size_t v) {
    if (of[v] == 0) return;
    std::size_t s = count - 1;
    while (shelves[s].first > of[v]) --s;
    const Shelf shelf = shelves[s];
    const VertexId column = (of[v] - shelf.first) / shelf.rows;
    const VertexId row = (of[v] - shelf.first) % shelf.rows;
    const Vec2 centre = shelf.corner + Vec2{(static_cast<float>(column) + 0.5F) * shelf.cell.x,
                                            -(static_cast<float>(row) + 0.5F) * shelf.cell.y};
    const Box box = boxes[of[v]].box();
    const float scale =
        0.8F * shelf.cell.x / fmaxf(fmaxf(box.high.x - box.low.x, box.high.y - box.low.y), 1e-6F);
    const Vec2 place = centre + (flat(at[v]) - (box.low + box.high) * 0.5F) * scale;
    at[v] = {place.x, place.y, box.low == box.high ? 0 : at[v].z * scale};
  });
  return packed;
}

}  // namespace wavecut::WAVECUT_BACKEND
