#include "kernels/draw/arrangements.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"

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

TreeSpread spread_tree(const DeviceArray<Level>& levels, const DeviceArray<VertexId>& parents,
                       std::span<const VertexId> level_sizes) {
  Device& device = levels.device();
  const auto n = static_cast<VertexId>(levels.size());
  DeviceArray<std::uint64_t> by_level(device, n);
  DeviceArray<std::uint64_t> by_parent(device, n);
  auto leaf_counts = DeviceArray<VertexId>::filled(device, n + 2, 0);
  const Level* level = levels.data();
  const VertexId* parent = parents.data();
  std::uint64_t* layered = by_level.data();
  std::uint64_t* siblings = by_parent.data();
  VertexId* leaves = leaf_counts.data();
  // The sources hang from a root n, and the unreached from n + 1.
  const auto above = [=] WAVECUT_HD(VertexId v) {
    return level[v] == 0 ? n : (level[v] == kUnreached ? n + 1 : parent[v]);
  };
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    layered[v] = pack(level[v], static_cast<VertexId>(v));
    siblings[v] = pack(above(static_cast<VertexId>(v)), static_cast<VertexId>(v));
  });
  WAVECUT_BACKEND::sort_keys(by_level);
  WAVECUT_BACKEND::sort_keys(by_parent);

  std::vector<VertexId> starts(level_sizes.size() + 2, n);
  std::exclusive_scan(level_sizes.begin(), level_sizes.end(), starts.begin(), VertexId{0});
  starts[level_sizes.size()] = starts[level_sizes.size() - 1] + level_sizes.back();
  for (std::size_t l = starts.size() - 1; l-- > 0;) {
    const VertexId first = starts[l];
    for_each(starts[l + 1] - first, [=] WAVECUT_HD(std::size_t i) {
      const VertexId v = low_half(layered[first + i]);
      if (leaves[v] == 0) leaves[v] = 1;
      atomic_add(leaves[above(v)], leaves[v]);
    });
  }

  // Sums may wrap, but their differences within a family do not.
  DeviceArray<VertexId> sums(device, n);
  DeviceArray<VertexId> family_starts(device, n + 2);
  auto firsts = DeviceArray<VertexId>::filled(device, n + 2, 0);
  VertexId* before = sums.data();
  VertexId* eldest = family_starts.data();
  VertexId* first_leaf = firsts.data();
  for_each(n, [=] WAVECUT_HD(std::size_t i) { before[i] = leaves[low_half(siblings[i])]; });
  WAVECUT_BACKEND::scan32(sums);
  for_each(n, [=] WAVECUT_HD(std::size_t i) {
    if (i == 0 || high_half(siblings[i]) != high_half(siblings[i - 1]))
      eldest[high_half(siblings[i])] = before[i];
  });
  for_each(n, [=] WAVECUT_HD(std::size_t i) {
    first_leaf[low_half(siblings[i])] = before[i] - eldest[high_half(siblings[i])];
  });

  TreeSpread spread{{device, n}, {device, n}};
  float* middle = spread.middle.data();
  float* width = spread.width.data();
  for (std::size_t l = 0; l + 1 < starts.size(); ++l) {
    const VertexId first = starts[l];
    for_each(starts[l + 1] - first, [=] WAVECUT_HD(std::size_t i) {
      const VertexId v = low_half(layered[first + i]);
      const auto all = static_cast<double>(leaves[level[v] == kUnreached ? n + 1 : n]);
      first_leaf[v] += first_leaf[above(v)];
      middle[v] = static_cast<float>((first_leaf[v] + leaves[v] / 2.0) / all);
      width[v] = static_cast<float>(leaves[v] / all);
    });
  }
  return spread;
}

Geometry by_level(const Geometry& layout, const DeviceTree& tree,
                  std::span<const VertexId> level_sizes, bool rings) {
  constexpr float kLayersHeight = 1.1F;
  Device& device = layout.device();
  const std::size_t n = tree.levels.size();
  const TreeSpread spread = WAVECUT_BACKEND::spread_tree(tree.levels, tree.parents, level_sizes);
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
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    const Band band = bands[levels[v] == kUnreached ? last : levels[v]];
    // Those with large subtrees stand inside, as they must for their edges to run outwards.
    const float across =
        static_cast<float>(Random(v).uniform()) / (1 + 0.02F * fmaxf(width[v] * band.count - 2, 0));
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
