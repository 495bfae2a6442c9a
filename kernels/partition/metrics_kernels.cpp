// Volume and neighbour counts ask for distinct (vertex, other part) and (part, other part) pairs.
// Sorting the pairs that occur finds them in memory that follows the cut, never k squared.
#include "kernels/partition/metrics.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

using Keys = DeviceArray<std::uint64_t>;

Keys distinct(Keys keys) {
  sort_keys(keys);
  const std::uint64_t* sorted = keys.data();
  return select<std::uint64_t>(
      keys.device(), keys.size(),
      [=] WAVECUT_HD(std::size_t i) { return i == 0 || sorted[i] != sorted[i - 1]; },
      [=] WAVECUT_HD(std::size_t i) { return sorted[i]; });
}

void weigh_parts(const DeviceGraph& graph, const PartId* parts, PartRecord* records,
                 WeightSum* weights) {
  const Weight* vertex_weights = graph.vertex_weights.data();
  const std::size_t constraints = graph.constraints;
  // Neighbouring ids mostly share a part, so each stretch of them costs one atomic.
  for_each_run(graph.vertex_count(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    for (std::size_t first = begin, last = begin; first < end; first = last) {
      const PartId part = parts[first];
      while (last < end && parts[last] == part) ++last;
      atomic_add(records[part].vertices, static_cast<VertexId>(last - first));
      for (std::size_t c = 0; c < constraints; ++c) {
        WeightSum sum = 0;
        for (std::size_t v = first; v < last; ++v) {
          sum += vertex_weights == nullptr ? 1 : vertex_weights[v * constraints + c];
        }
        atomic_add(weights[part * constraints + c], sum);
      }
    }
  });
}

// Adds up the cut, and returns (vertex, other part) for each end of each cut edge.
Keys find_cut(const DeviceGraph& graph, const PartId* parts, PartRecord* records) {
  const EdgeId* offsets = graph.edges.offsets.data();
  const VertexId* targets = graph.edges.targets.data();
  const Weight* edge_weights = graph.edge_weights.data();
  const VertexId n = graph.vertex_count();
  return collect<std::uint64_t>(
      graph.device(), graph.edges.entry_count(),
      [=] WAVECUT_HD(std::size_t begin, std::size_t end, Collector<std::uint64_t>& yield) {
        walk_entries(offsets, n, begin, end, [&](VertexId u, EdgeId e) {
          const PartId other = parts[targets[e]];
          if (other == parts[u]) return;
          yield(pack(u, other));
          if (yield.out == nullptr) return;
          atomic_add(records[parts[u]].cut_edges, 1);
          atomic_add(records[parts[u]].cut_weight, edge_weights == nullptr ? 1 : edge_weights[e]);
        });
      });
}

// Adds up boundaries and volume, and turns each (vertex, other part) into (part, other part).
void score_contacts(const DeviceGraph& graph, const PartId* parts, PartRecord* records,
                    Keys& contacts) {
  const Weight* sizes = graph.vertex_sizes.data();
  std::uint64_t* keys = contacts.data();
  for_each(contacts.size(), [=] WAVECUT_HD(std::size_t i) {
    const VertexId v = high_half(keys[i]);
    atomic_add(records[parts[v]].volume, sizes == nullptr ? 1 : sizes[v]);
    if (i == 0 || high_half(keys[i - 1]) != v) atomic_add(records[parts[v]].boundary, 1);
  });
  for_each(contacts.size(), [=] WAVECUT_HD(std::size_t i) {
    keys[i] = pack(parts[high_half(keys[i])], low_half(keys[i]));
  });
}

DeviceArray<PartLink> link_parts(const Keys& pairs, PartRecord* records) {
  DeviceArray<PartLink> links(pairs.device(), pairs.size());
  PartLink* out = links.data();
  const std::uint64_t* keys = pairs.data();
  for_each(pairs.size(), [=] WAVECUT_HD(std::size_t i) {
    out[i] = {high_half(keys[i]), low_half(keys[i])};
    atomic_add(records[out[i].from].neighbours, 1);
  });
  return links;
}

}  // namespace

PartitionMetrics measure_partition(const DeviceGraph& graph, const DeviceArray<PartId>& parts,
                                   PartId part_count) {
  Device& device = graph.device();
  auto records = DeviceArray<PartRecord>::filled(device, part_count, 0);
  auto weights =
      DeviceArray<WeightSum>::filled(device, std::size_t{part_count} * graph.constraints, 0);
  weigh_parts(graph, parts.data(), records.data(), weights.data());
  Keys contacts = distinct(find_cut(graph, parts.data(), records.data()));
  score_contacts(graph, parts.data(), records.data(), contacts);
  const DeviceArray<PartLink> links = link_parts(distinct(std::move(contacts)), records.data());
  return {records.download(), graph.constraints, weights.download(), links.download()};
}

}  // namespace wavecut::WAVECUT_BACKEND
