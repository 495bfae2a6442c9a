#include "kernels/draw/arrangements.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/draw/tree_spread.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// Radii, or depths below the top, from 0 to 1.
struct Band {
  float inner;
  float outer;
  float count;
};

// Returns the gap between two bands.
float plan_bands(std::span<const VertexId> level_sizes, std::size_t vertices, bool rings,
                 std::vector<Band>& bands) {
  const auto reached =
      static_cast<float>(std::accumulate(level_sizes.begin(), level_sizes.end(), std::size_t{0}));
  const float unreached = static_cast<float>(vertices) - reached;
  const float gap = 0.5F / static_cast<float>(level_sizes.size());
  const float fill = 0.6F * smooth_step(static_cast<float>(vertices), 150, 3000);
  const auto add = [&](float count, float share) {
    const float inner =
        bands.empty() ? (rings && count > 1 ? gap / 2 : 0) : bands.back().outer + gap;
    bands.push_back(
        {inner, count == 1 ? inner : (rings ? std::sqrt(inner * inner + share) : inner + share),
         count});
  };
  for (const VertexId size : level_sizes)
    add(static_cast<float>(size), fill * static_cast<float>(size) / reached);
  if (vertices > std::accumulate(level_sizes.begin(), level_sizes.end(), std::size_t{0}))
    add(unreached, fill * std::min(unreached / reached, 0.12F));
  const float extent = std::max(bands.back().outer, gap);
  for (Band& band : bands) band = {band.inner / extent, band.outer / extent, band.count};
  return gap / extent;
}

}  // namespace

Geometry by_level(const Geometry& layout, const DeviceCsr& edges, const DeviceTree& tree,
                  std::span<const VertexId> level_sizes, bool rings) {
  constexpr float kLayersHeight = 1.1F;
  Device& device = layout.device();
  const std::size_t n = tree.levels.size();
  const TreeSpread spread = WAVECUT_BACKEND::spread_tree(tree, level_sizes.size());
  std::vector<Band> planned;
  const float gap = plan_bands(level_sizes, n, rings, planned);
  const DeviceArray<Band> uploaded(device, planned);
  const float half_height = rings ? 1 : kLayersHeight / 2;
  Geometry geometry{{device, n},
                    {device, n},
                    layout.edges,
                    {{-1, -half_height}, {1, half_height}},
                    layout.directed};
  const Band* bands = uploaded.data();
  const std::size_t last = planned.size() - 1;
  const Level* levels = tree.levels.data();
  const VertexId* parents = tree.parents.data();
  const float* middle = spread.middle.data();
  const float* width = spread.width.data();
  Vec2* at = geometry.positions.data();
  float* spacing = geometry.spacing.data();
  const float roomiest = fminf(gap, 3 / sqrtf(static_cast<float>(n)));
  // Of each band, the lowest degree and the complement of the highest.
  auto extremes = DeviceArray<std::uint32_t>::filled(device, 2 * planned.size(), 0xFF);
  std::uint32_t* ends = extremes.data();
  const EdgeId* offsets = edges.offsets.data();
  const auto band_of = [=] WAVECUT_HD(std::size_t v) -> std::size_t {
    return levels[v] == kUnreached ? last : levels[v];
  };
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const auto degree = static_cast<std::uint32_t>(offsets[v + 1] - offsets[v]);
    atomic_min(ends[2 * band_of(v)], degree);
    atomic_min(ends[2 * band_of(v) + 1], ~degree);
  });
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const Band band = bands[band_of(v)];
    // Each degree has a stripe of the band, with a gap to the next.
    constexpr float kFilled = 0.6F;
    const auto height = [](std::uint64_t degree, float within) {
      return logf(static_cast<float>(degree) + 1 + within);
    };
    const float top = height(~ends[2 * band_of(v) + 1], kFilled);
    const float across = (top - height(offsets[v + 1] - offsets[v],
                                       kFilled * static_cast<float>(Random(v).uniform()))) /
                         fmaxf(top - height(ends[2 * band_of(v)], 0), 1e-6F);
    const float radius = sqrtf(band.inner * band.inner +
                               (band.outer * band.outer - band.inner * band.inner) * across);
    const float around = rings ? (radius > 0 ? kTau * radius : 1) : 2;
    // Siblings and cousins close ranks, so that a crowded band shows its families.
    const bool crowded = band.outer > band.inner && levels[v] > 1 && levels[v] != kUnreached;
    float along = middle[v];
    VertexId elder = crowded ? parents[v] : kNoVertex;
    for (int generation = 0; generation < 3 && crowded && levels[elder] > 0; ++generation) {
      // Moving a family that fills much of the ring would bend its edges.
      along += (middle[elder] - along) * fminf(0.3F, 0.03F / width[elder]) * across;
      elder = parents[elder];
    }
    at[v] = rings ? heading(kTau * (0.25F - along)) * radius
                  : Vec2{2 * along - 1,
                         kLayersHeight * (0.5F - band.inner - (band.outer - band.inner) * across)};
    spacing[v] =
        fminf(roomiest, fmaxf(2.2F * around * width[v],
                              1.2F * sqrtf(around * (band.outer - band.inner) / band.count)));
  });
  return geometry;
}

DeviceArray<Edge> tree_edges(const DeviceArray<Level>& levels,
                             const DeviceArray<VertexId>& parents) {
  const Level* level = levels.data();
  const VertexId* parent = parents.data();
  return select<Edge>(
      levels.device(), levels.size(),
      [=] WAVECUT_HD(std::size_t v) { return level[v] != 0 && level[v] != kUnreached; },
      [=] WAVECUT_HD(std::size_t v) { return Edge{parent[v], static_cast<VertexId>(v)}; });
}

Geometry as_matrix(const Geometry& layout, const DeviceArray<VertexId>& row_of,
                   std::span<const VertexId> block_ends) {
  Device& device = layout.device();
  const std::size_t n = row_of.size();
  // A power of two, so that rows stay exact however far one zooms.
  const float step = 2 / static_cast<float>(std::bit_ceil(n));
  const float half = step * static_cast<float>(n) / 2;
  std::vector<float> corners{-half};
  for (const VertexId end : block_ends) corners.push_back(step * static_cast<float>(end) - half);
  Geometry geometry{
      {device, n}, {device, n}, layout.edges, {{-half, -half}, {half, half}}, layout.directed};
  geometry.fold = 1;
  geometry.blocks = {device, corners};
  const VertexId* row = row_of.data();
  Vec2* at = geometry.positions.data();
  float* spacing = geometry.spacing.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const auto x = static_cast<float>((row[v] + 0.5 - static_cast<double>(n) / 2) * step);
    at[v] = {x, -x};
    spacing[v] = step;
  });
  return geometry;
}

}  // namespace wavecut::WAVECUT_BACKEND
