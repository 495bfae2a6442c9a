#include "kernels/draw/net_stars.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

Geometry with_net_stars(const Geometry& geometry, const DeviceCsr& pins) {
  Device& device = geometry.device();
  const auto n = static_cast<VertexId>(geometry.positions.size());
  const std::size_t all = std::size_t{n} + pins.vertex_count();
  const auto spokes = std::make_shared<DeviceArray<Edge>>(device, pins.entry_count());
  Geometry stars{{device, all}, {device, all}, spokes, geometry.bounds};
  stars.light = {device, all};
  Edge* edges = spokes->data();
  const EdgeId* offsets = pins.offsets.data();
  const VertexId* members = pins.targets.data();
  for_each_entry(pins.offsets, pins.entry_count(), [=] WAVECUT_HD(VertexId net, EdgeId pin) {
    edges[pin] = {members[pin], n + net};
  });
  const Vec2* places = geometry.positions.data();
  const float* rooms = geometry.spacing.data();
  const float* lights = geometry.light.data();
  Vec2* at = stars.positions.data();
  float* spacing = stars.spacing.data();
  float* light = stars.light.data();
  for_each(all, [=] WAVECUT_HD(std::size_t i) {
    const EdgeId begin = i < n ? 0 : offsets[i - n];
    const EdgeId end = i < n ? 1 : offsets[i - n + 1];
    Vec2 sum{0, 0};
    float room = 0;
    light[i] = 0;
    for (EdgeId pin = begin; pin < end; ++pin) {
      const std::size_t v = i < n ? i : members[pin];
      sum = sum + places[v];
      room += rooms[v];
      if (i < n || end - begin > 1) light[i] = fmaxf(light[i], lights == nullptr ? 1 : lights[v]);
    }
    const float share = 1 / fmaxf(static_cast<float>(end - begin), 1);
    at[i] = sum * share;
    spacing[i] = room * share;
  });
  return stars;
}

DeviceArray<Colour> colour_net_stars(const DeviceCsr& pins, VertexId vertices, const Look& look,
                                     const DeviceArray<PartId>& net_parts) {
  DeviceArray<Colour> colours(pins.device(), std::size_t{vertices} + pins.vertex_count());
  Colour* out = colours.data();
  const EdgeId* offsets = pins.offsets.data();
  const VertexId* members = pins.targets.data();
  const PartId* parts = net_parts.data();
  for_each(vertices, [=]
           WAVECUT_HD(std::size_t v) { out[v] = look.vertex(static_cast<VertexId>(v)).colour; });
  for_each(pins.vertex_count(), [=] WAVECUT_HD(std::size_t net) {
    Colour mean{};
    for (EdgeId pin = offsets[net]; pin < offsets[net + 1]; ++pin)
      mean = mix(mean, out[members[pin]], 1 / static_cast<float>(pin - offsets[net] + 1));
    out[vertices + net] = parts != nullptr && parts[net] > 1
                              ? rgb(palette::kCut)
                              : mix(mean, rgb(palette::kFaded), 0.3F);
  });
  return colours;
}

}  // namespace wavecut::WAVECUT_BACKEND
