#include "kernels/draw/neighbourhood.hpp"

#include "kernels/device/ordered_box.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

template <class T>
DeviceArray<T> thinned(DeviceArray<T> all) {
  constexpr std::size_t kMost = 20000;
  if (all.size() <= kMost) return all;
  DeviceArray<T> some(all.device(), kMost);
  const T* from = all.data();
  T* to = some.data();
  const std::size_t count = all.size();
  for_each(kMost, [=] WAVECUT_HD(std::size_t i) { to[i] = from[i * count / kMost]; });
  return some;
}

Subset path_to_source(const DeviceTree& tree, VertexId from) {
  Device& device = tree.levels.device();
  const Level level = tree.levels.download_at(from);
  if (level == kUnreached) return {};
  Subset path{{device, level}, {device, level + 1}};
  Edge* edges = path.edges.data();
  VertexId* vertices = path.vertices.data();
  const VertexId* parents = tree.parents.data();
  for_each(1, [=] WAVECUT_HD(std::size_t) {
    vertices[level] = from;
    for (Level l = level; l-- > 0;)
      edges[l] = {vertices[l] = parents[vertices[l + 1]], vertices[l + 1]};
  });
  return path;
}

}  // namespace

Neighbourhood find_neighbourhood(const DeviceCsr& edges, VertexId centre, unsigned depth,
                                 const DeviceTree* tree) {
  Device& device = edges.device();
  const VertexId n = edges.vertex_count();
  Neighbourhood neighbourhood{centre, depth, DeviceArray<Level>::filled(device, n, 0xFF),
                              {},     {},    0};
  Level* hops = neighbourhood.hops.data();
  const EdgeId* offsets = edges.offsets.data();
  const VertexId* targets = edges.targets.data();
  for_each(1, [=] WAVECUT_HD(std::size_t) { hops[centre] = 0; });
  for (Level hop = 0; hop < depth; ++hop) {
    for_each_entry(edges.offsets, edges.entry_count(), [=] WAVECUT_HD(VertexId u, EdgeId e) {
      if (racy_load(hops[u]) == hop && racy_load(hops[targets[e]]) == kUnreached)
        racy_store(hops[targets[e]], hop + 1);
    });
  }
  DeviceArray<VertexId> vertices = select<VertexId>(
      device, n, [=] WAVECUT_HD(std::size_t v) { return hops[v] != kUnreached; },
      [] WAVECUT_HD(std::size_t v) { return static_cast<VertexId>(v); });
  neighbourhood.neighbours = vertices.size() - 1;
  neighbourhood.near = {
      thinned(collect<Edge>(device, edges.entry_count(),
                            [=]
                            WAVECUT_HD(std::size_t begin, std::size_t end, Collector<Edge>& yield) {
                              walk_entries(offsets, n, begin, end, [&](VertexId u, EdgeId e) {
                                if (hops[u] < depth && hops[targets[e]] == hops[u] + 1)
                                  yield({u, targets[e]});
                              });
                            })),
      thinned(std::move(vertices))};
  if (tree != nullptr) neighbourhood.path = path_to_source(*tree, centre);
  device.synchronize();
  return neighbourhood;
}

void write_neighbourhood(const Neighbourhood& neighbourhood, const Look& look, Shape* shapes) {
  const View view = look.view;
  for_each(1, [=] WAVECUT_HD(std::size_t) {
    shapes[0] = {view.size() * 0.5F,
                 view.size() * 0.5F,
                 view.rgba(rgb(palette::kCanvas), 0.62F),
                 length(view.size()),
                 0,
                 0};
  });
  ++shapes;
  const Level* hops = neighbourhood.hops.data();
  const unsigned depth = neighbourhood.depth;
  const auto colour_of = [=] WAVECUT_HD(VertexId v) { return palette::hop(hops[v], depth); };
  // A large neighbourhood is drawn thinly.
  const float boldness =
      clamp(8 / sqrtf(static_cast<float>(neighbourhood.near.edges.size() + 1)), 0.2F, 1);
  for (const bool path : {false, true}) {
    const Subset& subset = path ? neighbourhood.path : neighbourhood.near;
    const Edge* edges = subset.edges.data();
    const VertexId* vertices = subset.vertices.data();
    for_each(subset.edges.size(), [=] WAVECUT_HD(std::size_t i) {
      Vec2 from = look.screen(edges[i].tail);
      Vec2 to = look.screen(edges[i].head);
      const float alpha = view.clip(from, to, 4 * view.ink) ? (path ? 1 : 0.85F * boldness) : 0;
      shapes[i] = {from,
                   to,
                   view.rgba(path ? rgb(palette::kPath) : colour_of(edges[i].head), alpha),
                   view.ink * (path ? 1.3F : 0.35F + 0.4F * boldness),
                   0,
                   0};
    });
    shapes += subset.edges.size();
    for_each(subset.vertices.size(), [=] WAVECUT_HD(std::size_t i) {
      const VertexId v = vertices[i];
      const Vec2 at = look.screen(v);
      const Colour colour = path && hops[v] != 0 ? rgb(palette::kPath) : colour_of(v);
      shapes[i] = {at,
                   at,
                   view.rgba(colour, view.shows(at, 30 * view.ink) ? 1 : 0),
                   fmaxf(look.vertex(v).radius, view.ink * (path ? 1.3F : 0.6F + 2 * boldness)),
                   0,
                   0};
    });
    shapes += subset.vertices.size();
  }
}

Box neighbourhood_bounds(const Neighbourhood& neighbourhood, const Geometry& geometry) {
  const Level* hops = neighbourhood.hops.data();
  const Vec2* at = geometry.positions.data();
  const float* spacing = geometry.spacing.data();
  const std::size_t n = geometry.positions.size();
  return bounds_of(geometry.device(), n, [=] WAVECUT_HD(std::size_t v, OrderedBox& box) {
    if (hops[v] == kUnreached) return;
    box.include(at[v] - Vec2{3, 3} * spacing[v]);
    box.include(at[v] + Vec2{3, 3} * spacing[v]);
  });
}

}  // namespace wavecut::WAVECUT_BACKEND
