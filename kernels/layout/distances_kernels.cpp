#include "kernels/layout/distances.hpp"

#include "core/random.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/layout/ordered_box.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

struct Lengths {
  std::uint64_t sum;
  std::uint64_t count;
};

DeviceArray<OrderedBox> box_components(const PivotDistances& table, std::size_t components,
                                       const DeviceArray<Vec2>& positions) {
  auto result = DeviceArray<OrderedBox>::filled(table.device(), components, 0xFF);
  OrderedBox* boxes = result.data();
  const VertexId* component_of = table.component_of.data();
  const Vec2* at = positions.data();
  for_each(positions.size(),
           [=] WAVECUT_HD(std::size_t v) { boxes[component_of[v]].include(at[v]); });
  return result;
}

WAVECUT_HD float longer_side(Box box) {
  return fmaxf(box.high.x - box.low.x, box.high.y - box.low.y);
}

}  // namespace

std::vector<VertexId> add_pivot(PivotDistances& table, unsigned column,
                                const DeviceArray<Level>& levels, VertexId components) {
  auto best = DeviceArray<std::uint64_t>::filled(table.device(), components, 0xFF);
  std::uint64_t* farthest = best.data();
  float* squared = table.squared.data() + column * levels.size();
  Level* nearest = table.nearest.data();
  const Level* distance = levels.data();
  const VertexId* component_of = table.component_of.data();
  for_each(levels.size(), [=] WAVECUT_HD(std::size_t v) {
    if (component_of[v] >= components) return;
    squared[v] = static_cast<float>(distance[v]) * static_cast<float>(distance[v]);
    if (distance[v] < nearest[v]) nearest[v] = distance[v];
    atomic_min(farthest[component_of[v]], pack(~nearest[v], static_cast<VertexId>(v)));
  });
  std::vector<VertexId> pivots;
  for (const std::uint64_t key : best.download()) pivots.push_back(low_half(key));
  return pivots;
}

std::vector<float> gather_rows(const PivotDistances& table, const DeviceArray<VertexId>& vertices) {
  DeviceArray<float> rows(table.device(), vertices.size() * kPivots);
  float* out = rows.data();
  const float* squared = table.squared.data();
  const VertexId* chosen = vertices.data();
  const std::size_t n = table.nearest.size();
  for_each(rows.size(), [=]
           WAVECUT_HD(std::size_t i) { out[i] = squared[i % kPivots * n + chosen[i / kPivots]]; });
  return rows.download();
}

DeviceArray<Vec2> project(const PivotDistances& table, const DeviceArray<PivotTerm>& terms) {
  const std::size_t n = table.nearest.size();
  const std::size_t projected = terms.size() / kPivots;
  DeviceArray<Vec2> positions(table.device(), n);
  Vec2* out = positions.data();
  const float* squared = table.squared.data();
  const VertexId* component_of = table.component_of.data();
  const PivotTerm* all_terms = terms.data();
  for_each(n, [=] WAVECUT_HD(std::size_t v) {
    if (component_of[v] >= projected) {
      out[v] = heading(kTau * static_cast<float>(Random(v).uniform()));
      return;
    }
    const PivotTerm* term = all_terms + std::size_t{component_of[v]} * kPivots;
    Vec2 sum{0, 0};
    for (unsigned p = 0; p < kPivots; ++p)
      sum = sum + term[p].weight * (squared[p * n + v] - term[p].mean);
    out[v] = sum;
  });
  return positions;
}

void smooth(const DeviceCsr& edges, DeviceArray<Vec2>& positions) {
  DeviceArray<Vec2> smoothed(edges.device(), positions.size());
  Vec2* out = smoothed.data();
  const Vec2* at = positions.data();
  const EdgeId* offsets = edges.offsets.data();
  const VertexId* targets = edges.targets.data();
  for_each(positions.size(), [=] WAVECUT_HD(std::size_t v) {
    const EdgeId degree = offsets[v + 1] - offsets[v];
    Vec2 pull{0, 0};
    for (EdgeId e = offsets[v]; e < offsets[v + 1]; ++e) pull = pull + (at[targets[e]] - at[v]);
    out[v] = degree < 2 ? at[v] : at[v] + pull * (0.5F / static_cast<float>(degree));
  });
  positions = std::move(smoothed);
}

void scatter_twins(const DeviceCsr& edges, const PivotDistances& table, VertexId components,
                   float others, DeviceArray<Vec2>& positions) {
  // Sums in fixed point come out the same in any order.
  constexpr float kUnit = 1 << 20;
  const DeviceArray<OrderedBox> component_boxes = box_components(table, components, positions);
  auto sampled = DeviceArray<Lengths>::filled(edges.device(), components, 0);
  const OrderedBox* boxes = component_boxes.data();
  Lengths* lengths = sampled.data();
  Vec2* at = positions.data();
  const VertexId* component_of = table.component_of.data();
  const EdgeId* offsets = edges.offsets.data();
  const VertexId* targets = edges.targets.data();
  for_each(positions.size(), [=] WAVECUT_HD(std::size_t v) {
    const VertexId c = component_of[v];
    const float side = longer_side(boxes[c].box());
    if (offsets[v] == offsets[v + 1] || side == 0) return;
    const float span = length(at[targets[offsets[v]]] - at[v]) / side;
    atomic_add(lengths[c].sum, static_cast<std::uint64_t>(span * kUnit));
    atomic_add(lengths[c].count, 1);
  });
  for_each(positions.size(), [=] WAVECUT_HD(std::size_t v) {
    const VertexId c = component_of[v];
    if (lengths[c].count == 0) return;
    const float mean = static_cast<float>(lengths[c].sum) / static_cast<float>(lengths[c].count) /
                       kUnit * longer_side(boxes[c].box());
    Random random(1, v);
    const float reach = mean * 0.45F * (offsets[v + 1] - offsets[v] == 1 ? 1 : others);
    const float radius = reach * sqrtf(static_cast<float>(random.uniform()));
    at[v] = at[v] + heading(kTau * static_cast<float>(random.uniform())) * radius;
  });
}

void fit_to_plots(const PivotDistances& table, const DeviceArray<Plot>& plots,
                  DeviceArray<Vec2>& positions) {
  const DeviceArray<OrderedBox> component_boxes = box_components(table, plots.size(), positions);
  const OrderedBox* boxes = component_boxes.data();
  const Plot* plot_of = plots.data();
  const VertexId* component_of = table.component_of.data();
  Vec2* at = positions.data();
  for_each(positions.size(), [=] WAVECUT_HD(std::size_t v) {
    const Box box = boxes[component_of[v]].box();
    const Plot plot = plot_of[component_of[v]];
    const float scale = longer_side(box) > 0 ? plot.side / longer_side(box) : 0;
    at[v] = plot.centre + (at[v] - (box.low + box.high) * 0.5F) * scale;
  });
}

}  // namespace wavecut::WAVECUT_BACKEND
