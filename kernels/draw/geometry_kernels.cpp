#include "kernels/draw/geometry.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// What the pointer can reach.
struct Targets {
  const Vec2* at;
  const float* light;
  View view;
  bool rows;

  Targets(const Geometry& geometry, const View& seen)
      : at(geometry.positions.data()),
        light(geometry.light.data()),
        view(seen),
        rows(geometry.fold == 1) {}

  // Far away if it is hidden.
  [[nodiscard]] WAVECUT_HD Vec2 offset(std::size_t v, Vec2 pixel) const {
    constexpr float kFaint = 0.12F;
    if (light != nullptr && light[v] < kFaint) return {1e15F, 1e15F};
    const Vec2 whole = view.to_screen(at[v]) - pixel;
    return {rows ? 0 : whole.x, whole.y};
  }
};

}  // namespace

DeviceArray<Edge> list_edges(const DeviceGraph& graph) {
  const bool directed = graph.directed();
  const DeviceCsr& csr = directed ? graph.out : graph.edges;
  const EdgeId* offsets = csr.offsets.data();
  const VertexId* targets = csr.targets.data();
  const VertexId n = csr.vertex_count();
  DeviceArray<Edge> edges =
      collect<Edge>(csr.device(), csr.entry_count(),
                    [=] WAVECUT_HD(std::size_t begin, std::size_t end, Collector<Edge>& yield) {
                      walk_entries(offsets, n, begin, end, [&](VertexId u, EdgeId e) {
                        if (directed || u < targets[e]) yield({u, targets[e]});
                      });
                    });
  graph.device().synchronize();
  return edges;
}

DrawingLoad estimate_drawing_load(const Geometry& geometry, const DeviceArray<Edge>& drawn,
                                  const View& view) {
  constexpr std::size_t kSamples = kRun < 100 ? 1 << 18 : 1 << 15;
  const std::size_t stride = std::max<std::size_t>(1, drawn.size() / kSamples);
  auto totals = DeviceArray<std::uint64_t>::filled(geometry.device(), 2, 0);
  std::uint64_t* sums = totals.data();
  const Edge* edges = drawn.data();
  const Vec2* at = geometry.positions.data();
  const float* light = geometry.light.data();
  for_each_run(drawn.size() / stride, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    std::uint64_t crossing = 0;
    float pixels = 0;
    Random random(begin);
    for (std::size_t i = begin; i < end; ++i) {
      const Edge edge = edges[i * stride + random.below(static_cast<std::uint32_t>(stride))];
      Vec2 from = view.to_screen(at[edge.tail]);
      Vec2 to = view.to_screen(at[edge.head]);
      if (!view.clip(from, to, 0) ||
          (light != nullptr && fminf(light[edge.tail], light[edge.head]) == 0))
        continue;
      ++crossing;
      pixels += length(to - from);
    }
    atomic_add(sums[0], crossing);
    atomic_add(sums[1], static_cast<std::uint64_t>(pixels));
  });
  const std::vector<std::uint64_t> sampled = totals.download();
  return {static_cast<double>(sampled[0] * stride),
          static_cast<double>(sampled[1] * stride) * (1 - geometry.fold)};
}

std::vector<VertexId> vertices_along(const Geometry& geometry, const View& view, Vec2 from, Vec2 to,
                                     float reach) {
  const Targets targets(geometry, view);
  const Vec2 along{targets.rows ? 0 : to.x - from.x, to.y - from.y};
  const float squared = fmaxf(dot(along, along), 1e-6F);
  return select<VertexId>(
             geometry.device(), geometry.positions.size(),
             [=] WAVECUT_HD(std::size_t v) {
               const Vec2 offset = targets.offset(v, from);
               return length(offset - along * clamp(dot(offset, along) / squared, 0, 1)) <= reach;
             },
             [] WAVECUT_HD(std::size_t v) { return static_cast<VertexId>(v); })
      .download();
}

VertexId pick_vertex(const Geometry& geometry, const View& view, Vec2 pixel, float reach) {
  auto best = DeviceArray<std::uint64_t>::filled(geometry.device(), 1, 0xFF);
  std::uint64_t* nearest = best.data();
  const Targets targets(geometry, view);
  for_each(geometry.positions.size(), [=] WAVECUT_HD(std::size_t v) {
    const float distance = length(targets.offset(v, pixel));
    if (distance <= reach)
      atomic_min(*nearest, pack(to_ordered(distance), static_cast<VertexId>(v)));
  });
  return low_half(best.download_at(0));
}

}  // namespace wavecut::WAVECUT_BACKEND
