#include "kernels/draw/geometry.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/layout/ordered_box.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

Box normalise(DeviceArray<Vec2>& positions) {
  auto found = DeviceArray<OrderedBox>::filled(positions.device(), 1, 0xFF);
  OrderedBox* extent = found.data();
  Vec2* at = positions.data();
  for_each(positions.size(), [=] WAVECUT_HD(std::size_t v) { extent->include(at[v]); });

  const Box box = found.download_at(0).box();
  const Vec2 centre = box.low * 0.5F + box.high * 0.5F;
  const Vec2 half = box.high - centre;
  const float scale = half == Vec2{0, 0} ? 1 : 1 / std::max(half.x, half.y);
  for_each(positions.size(), [=] WAVECUT_HD(std::size_t v) { at[v] = (at[v] - centre) * scale; });
  return {half * -scale, half * scale};
}

// The mean length of a vertex's first edges, but no more than its share of the picture allows.
DeviceArray<float> measure_spacing(const DeviceCsr& csr, const DeviceArray<Vec2>& positions,
                                   Box bounds) {
  constexpr EdgeId kSampledEdges = 8;
  const auto n = static_cast<float>(positions.size());
  const Vec2 size = bounds.high - bounds.low;
  const float share = 1.2F * std::max(std::sqrt(size.x * size.y / n), 2 / n);
  DeviceArray<float> result(csr.device(), positions.size());
  float* spacing = result.data();
  const Vec2* at = positions.data();
  const EdgeId* offsets = csr.offsets.data();
  const VertexId* targets = csr.targets.data();
  for_each(positions.size(), [=] WAVECUT_HD(std::size_t v) {
    float sum = 0;
    EdgeId count = 0;
    for (; count < kSampledEdges && offsets[v] + count < offsets[v + 1]; ++count) {
      sum += length(at[targets[offsets[v] + count]] - at[v]);
    }
    spacing[v] = sum > 0 ? fminf(sum / static_cast<float>(count), share) : share / 2;
  });
  return result;
}

DeviceArray<Edge> list_edges(const DeviceCsr& csr, bool directed) {
  const EdgeId* offsets = csr.offsets.data();
  const VertexId* targets = csr.targets.data();
  const VertexId n = csr.vertex_count();
  return collect<Edge>(csr.device(), csr.entry_count(),
                       [=] WAVECUT_HD(std::size_t begin, std::size_t end, Collector<Edge>& yield) {
                         walk_entries(offsets, n, begin, end, [&](VertexId u, EdgeId e) {
                           if (directed || u < targets[e]) yield({u, targets[e]});
                         });
                       });
}

}  // namespace

Geometry make_geometry(const DeviceGraph& graph, DeviceArray<Vec2> positions) {
  Geometry geometry;
  geometry.directed = graph.directed();
  geometry.bounds = normalise(positions);
  geometry.spacing = measure_spacing(graph.edges, positions, geometry.bounds);
  geometry.positions = std::move(positions);
  geometry.edges = std::make_shared<DeviceArray<Edge>>(
      list_edges(graph.directed() ? graph.out : graph.edges, graph.directed()));
  graph.device().synchronize();
  return geometry;
}

Workload estimate_workload(const Geometry& geometry, const View& view) {
  constexpr std::size_t kSamples = 1 << 16;
  const std::size_t stride = std::max<std::size_t>(1, geometry.edges->size() / kSamples);
  auto totals = DeviceArray<std::uint64_t>::filled(geometry.device(), 2, 0);
  std::uint64_t* sums = totals.data();
  const Edge* edges = geometry.edges->data();
  const Vec2* at = geometry.positions.data();
  for_each_run(geometry.edges->size() / stride, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    std::uint64_t crossing = 0;
    float pixels = 0;
    Random random(begin);
    for (std::size_t i = begin; i < end; ++i) {
      const Edge edge = edges[i * stride + random.below(static_cast<std::uint32_t>(stride))];
      Vec2 from = view.to_screen(at[edge.tail]);
      Vec2 to = view.to_screen(at[edge.head]);
      if (!view.clip(from, to, 0)) continue;
      ++crossing;
      pixels += length(to - from);
    }
    atomic_add(sums[0], crossing);
    atomic_add(sums[1], static_cast<std::uint64_t>(pixels));
  });
  const std::vector<std::uint64_t> sampled = totals.download();
  return {static_cast<double>(sampled[0] * stride), static_cast<double>(sampled[1] * stride)};
}

std::vector<VertexId> vertices_along(const Geometry& geometry, const View& view, Vec2 from, Vec2 to,
                                     float reach) {
  const Vec2* at = geometry.positions.data();
  const Vec2 along = to - from;
  const float squared = fmaxf(dot(along, along), 1e-6F);
  return select<VertexId>(
             geometry.device(), geometry.positions.size(),
             [=] WAVECUT_HD(std::size_t v) {
               const Vec2 offset = view.to_screen(at[v]) - from;
               return length(offset - along * clamp(dot(offset, along) / squared, 0, 1)) <= reach;
             },
             [] WAVECUT_HD(std::size_t v) { return static_cast<VertexId>(v); })
      .download();
}

VertexId pick_vertex(const Geometry& geometry, const View& view, Vec2 pixel, float reach) {
  auto best = DeviceArray<std::uint64_t>::filled(geometry.device(), 1, 0xFF);
  std::uint64_t* nearest = best.data();
  const Vec2* at = geometry.positions.data();
  for_each(geometry.positions.size(), [=] WAVECUT_HD(std::size_t v) {
    const float distance = length(view.to_screen(at[v]) - pixel);
    if (distance <= reach)
      atomic_min(*nearest, pack(to_ordered(distance), static_cast<VertexId>(v)));
  });
  return low_half(best.download_at(0));
}

}  // namespace wavecut::WAVECUT_BACKEND
