// Arcs are sorted as keys of tail and head, which puts them in rows and their repeats together.
#include "kernels/arrays/build_graph.hpp"

#include "core/graph/edge_values.hpp"
#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

template <class Holds>
EdgeId count_where(Device& device, std::size_t count, Holds holds) {
  auto sum = DeviceArray<EdgeId>::filled(device, 1, 0);
  EdgeId* total = sum.data();
  for_each_run(count, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    EdgeId found = 0;
    for (std::size_t i = begin; i < end; ++i) found += holds(i) ? 1 : 0;
    if (found > 0) atomic_add(*total, found);
  });
  return sum.download_at(0);
}

// Without loops or repeats.
DeviceCsr rows_of(const DeviceArray<Edge>& arcs, VertexId n, bool forward, bool backward) {
  Device& device = arcs.device();
  const std::size_t forwards = forward ? arcs.size() : 0;
  DeviceArray<std::uint64_t> all(device, forwards + (backward ? arcs.size() : 0));
  std::uint64_t* keys = all.data();
  const Edge* given = arcs.data();
  for_each(all.size(), [=] WAVECUT_HD(std::size_t i) {
    keys[i] = i < forwards ? pack(given[i].tail, given[i].head)
                           : pack(given[i - forwards].head, given[i - forwards].tail);
  });
  sort_keys(all);
  const DeviceArray<std::uint64_t> distinct = select<std::uint64_t>(
      device, all.size(),
      [=] WAVECUT_HD(std::size_t i) {
        return high_half(keys[i]) != low_half(keys[i]) && (i == 0 || keys[i] != keys[i - 1]);
      },
      [=] WAVECUT_HD(std::size_t i) { return keys[i]; });
  all = {};

  const std::size_t entries = distinct.size();
  const std::uint64_t* kept = distinct.data();
  DeviceCsr rows(DeviceArray<EdgeId>(device, n + std::size_t{1}),
                 DeviceArray<VertexId>(device, entries));
  EdgeId* offsets = rows.offsets.data();
  VertexId* targets = rows.targets.data();
  for_each(rows.offsets.size(), [=] WAVECUT_HD(std::size_t v) {
    offsets[v] = first_not(entries, [=](std::size_t e) { return high_half(kept[e]) < v; });
  });
  for_each(entries, [=] WAVECUT_HD(std::size_t e) { targets[e] = low_half(kept[e]); });
  return rows;
}

WAVECUT_HD EdgeId entry_in(const EdgeId* offsets, const VertexId* targets, Edge arc) {
  const EdgeId first = offsets[arc.tail];
  return first + first_not(offsets[arc.tail + 1] - first,
                           [=](std::size_t i) { return targets[first + i] < arc.head; });
}

// As `weigh_edges` merges them.
DeviceArray<double> merged_values(const DeviceCsr& rows, const DeviceArray<Edge>& arcs,
                                  EdgeKind kind, const ArrayView& values, Notes& notes) {
  Device& device = rows.device();
  auto merged = DeviceArray<double>::filled(device, rows.entry_count(), 0);
  double* sums = merged.data();
  const EdgeId* offsets = rows.offsets.data();
  const VertexId* targets = rows.targets.data();
  const Edge* given = arcs.data();
  for_each(arcs.size(), [=] WAVECUT_HD(std::size_t i) {
    Edge arc = given[i];
    if (arc.tail == arc.head) return;
    if (kind == EdgeKind::kUndirected && arc.head < arc.tail) arc = {arc.head, arc.tail};
    atomic_add(sums[entry_in(offsets, targets, arc)], std::fabs(values[i]));
  });
  auto counted = DeviceArray<EdgeId>::filled(device, 1, 0);
  EdgeId* unequal = counted.data();
  for_each_entry(rows.offsets, rows.entry_count(), [=] WAVECUT_HD(VertexId row, EdgeId e) {
    if (targets[e] > row) return;
    double& back = sums[entry_in(offsets, targets, {targets[e], row})];
    if (back != sums[e] && back > 0 && sums[e] > 0) atomic_add(*unequal, 1);
    sums[e] = back = std::fmax(sums[e], back);
  });
  const EdgeId negative =
      count_where(device, values.size, [=] WAVECUT_HD(std::size_t i) { return values[i] < 0; });
  note_merged_values(notes, negative, counted.download_at(0));
  return merged;
}

// As `to_weights` rounds them.
DeviceArray<Weight> rounded_values(const DeviceArray<double>& merged, Notes& notes) {
  Device& device = merged.device();
  const double* sizes = merged.data();
  const EdgeId fractions = count_where(device, merged.size(), [=] WAVECUT_HD(std::size_t e) {
    return sizes[e] != std::floor(sizes[e]);
  });
  const WeightScale scale(largest_of(view_of(merged)), fractions == 0);
  DeviceArray<Weight> rounded(device, merged.size());
  Weight* weights = rounded.data();
  for_each(merged.size(),
           [=] WAVECUT_HD(std::size_t e) { weights[e] = scale.weight(sizes[e], 0); });
  const EdgeId raised = count_where(device, merged.size(), [=] WAVECUT_HD(std::size_t e) {
    return weights[e] > scale.scaled(sizes[e]);
  });
  scale.note(notes, "edge weight", raised > 0);
  if (!first_outside(view_of(rounded), 1, 1)) return {};
  return rounded;
}

}  // namespace

DeviceGraph build_graph(const DeviceArray<Edge>& arcs, VertexId vertex_count, EdgeKind kind,
                        const ArrayView& values, Notes& notes) {
  DeviceGraph graph(rows_of(arcs, vertex_count, true, true));
  EdgeId kept = graph.edges.entry_count() / 2;
  if (kind == EdgeKind::kDirected && kept > 0) {
    DeviceCsr out = rows_of(arcs, vertex_count, true, false);
    kept = out.entry_count();
    if (kept == graph.edges.entry_count()) {
      notes.push_back({kAllArcsReversed});
    } else {
      graph.out = std::move(out);
      graph.in = rows_of(arcs, vertex_count, false, true);
    }
  }
  const Edge* given = arcs.data();
  const EdgeId loops = count_where(arcs.device(), arcs.size(), [=] WAVECUT_HD(std::size_t i) {
    return given[i].tail == given[i].head;
  });
  note_dropped(notes, loops, arcs.size() - loops - kept);
  if (values.size > 0)
    graph.edge_weights =
        rounded_values(merged_values(graph.edges, arcs, kind, values, notes), notes);
  return graph;
}

}  // namespace wavecut::WAVECUT_BACKEND
