// A disc for each part, near where the part lay and clear of the others.
#include <algorithm>
#include <numeric>

#include "kernels/draw/part_geometry.hpp"

namespace wavecut {
namespace {

constexpr float kRoom = 1.22F;  // a disc's claim, over its radius

// Pushes overlapping discs apart, while a pull that fades keeps them in an ellipse as wide as a
// screen.
void jostle(std::vector<PartDisc>& discs) {
  constexpr int kRounds = 300;
  for (int round = 0; round < kRounds; ++round) {
    const float pull = 0.04F * std::max(0.0F, 1 - 1.2F * static_cast<float>(round) / kRounds);
    for (PartDisc& a : discs) {
      a.centre = {a.centre.x * (1 - 0.45F * pull), a.centre.y * (1 - pull)};
      for (PartDisc& b : std::span(discs.data(), &a)) {
        const Vec2 apart = a.centre - b.centre;
        const float overlap = kRoom * (a.radius + b.radius) - length(apart);
        if (overlap <= 0) continue;
        const Vec2 push =
            apart * (overlap / std::max(length(apart), 1e-9F) / (a.radius + b.radius));
        a.centre = a.centre + push * b.radius;
        b.centre = b.centre - push * a.radius;
      }
    }
  }
}

// For too many to jostle: rows from the top, in the order that they lay in.
void shelve(std::vector<PartDisc>& discs) {
  const auto across = static_cast<std::size_t>(std::sqrt(1.6 * static_cast<double>(discs.size())));
  std::vector<PartDisc*> order;
  order.reserve(discs.size());
  for (PartDisc& disc : discs) order.push_back(&disc);
  std::ranges::sort(order, {}, [](const PartDisc* disc) { return -disc->centre.y; });
  float top = 0;
  for (std::size_t first = 0; first < order.size(); first += across) {
    const auto row = std::span(order).subspan(first, std::min(across, order.size() - first));
    std::ranges::sort(row, {}, [](const PartDisc* disc) { return disc->centre.x; });
    const float half = kRoom * std::ranges::max(row, {}, &PartDisc::radius)->radius;
    float left = 0;
    for (PartDisc* disc : row) {
      disc->centre = {left + kRoom * disc->radius, top - half};
      left += 2 * kRoom * disc->radius;
    }
    top -= 2 * half;
  }
}

}  // namespace

std::vector<PartDisc> pack_discs(const std::vector<Vec2>& centres,
                                 const std::vector<VertexId>& sizes) {
  constexpr std::size_t kMostJostled = 600;
  const auto total = static_cast<float>(std::accumulate(sizes.begin(), sizes.end(), 0.0));
  std::vector<PartDisc> discs;
  discs.reserve(sizes.size());
  for (std::size_t p = 0; p < sizes.size(); ++p) {
    // A nudge parts those that coincide.
    discs.push_back({centres[p] + heading(2.4F * static_cast<float>(p)) * 1e-3F,
                     0.6F * std::sqrt(std::max(static_cast<float>(sizes[p]), 0.5F) / total)});
  }
  discs.size() <= kMostJostled ? jostle(discs) : shelve(discs);

  Vec2 middle{0, 0};
  for (const PartDisc& disc : discs)
    middle = middle + disc.centre * (1 / static_cast<float>(discs.size()));
  float reach = 0;
  for (const PartDisc& disc : discs)
    reach = std::max(reach, length(disc.centre - middle) + disc.radius);
  for (PartDisc& disc : discs) disc = {(disc.centre - middle) * (1 / reach), disc.radius / reach};
  return discs;
}

}  // namespace wavecut
