// Sizes come from a pass over the vertices. All else follows from the distinct pairs of (vertex,
// other part) and (part, other part) that the cut holds.
#include "kernels/partition/metrics.hpp"

#include <algorithm>

#include "kernels/device/parallel.hpp"
#include "kernels/partition/keys.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// A row of sums for each part: its vertices, its degree, then its weights.
constexpr std::size_t kFirstWeight = 2;

// Few parts would make every thread wait for the same few words, so runs add to copies of the rows.
DeviceArray<WeightSum> sum_in_copies(const DeviceGraph& graph, const PartId* parts,
                                     std::size_t part_count, std::size_t copies) {
  const std::size_t constraints = graph.constraints;
  const std::size_t width = kFirstWeight + constraints;
  auto result = DeviceArray<WeightSum>::filled(graph.device(), copies * part_count * width, 0);
  WeightSum* sums = result.data();
  const EdgeId* offsets = graph.edges.offsets.data();
  const Weight* vertex_weights = graph.vertex_weights.data();
  const Weight* edge_weights = graph.edge_weights.data();
  for_each_run(graph.vertex_count(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    const auto sum = [](const Weight* values, std::size_t from, std::size_t to, std::size_t stride,
                        std::size_t offset) {
      if (values == nullptr) return WeightSum{to - from};
      WeightSum total = 0;
      for (std::size_t i = from; i < to; ++i) total += values[i * stride + offset];
      return total;
    };
    // Neighbouring ids mostly share a part, so each stretch of them is added at once.
    for (std::size_t first = begin, last = begin; first < end; first = last) {
      while (last < end && parts[last] == parts[first]) ++last;
      WeightSum* row = sums + (begin / kRun % copies * part_count + parts[first]) * width;
      atomic_add(row[0], last - first);
      atomic_add(row[1], sum(edge_weights, offsets[first], offsets[last], 1, 0));
      for (std::size_t c = 0; c < constraints; ++c)
        atomic_add(row[kFirstWeight + c], sum(vertex_weights, first, last, constraints, c));
    }
  });
  return result;
}

DeviceArray<WeightSum> weigh_parts(const DeviceGraph& graph, const PartId* parts,
                                   DeviceArray<PartRecord>& part_records) {
  const std::size_t part_count = part_records.size();
  const std::size_t copies = std::clamp<std::size_t>(8192 / part_count, 1, 128);
  const DeviceArray<WeightSum> copied = sum_in_copies(graph, parts, part_count, copies);
  const std::size_t constraints = graph.constraints;
  const std::size_t width = kFirstWeight + constraints;
  DeviceArray<WeightSum> result(graph.device(), part_count * constraints);
  WeightSum* weights = result.data();
  PartRecord* records = part_records.data();
  const WeightSum* sums = copied.data();
  for_each(part_count * width, [=] WAVECUT_HD(std::size_t i) {
    WeightSum total = 0;
    for (std::size_t copy = 0; copy < copies; ++copy) total += sums[copy * part_count * width + i];
    const std::size_t part = i / width;
    const std::size_t column = i % width;
    if (column == 0) records[part].vertices = static_cast<VertexId>(total);
    if (column == 1) records[part].degree = total;
    if (column >= kFirstWeight) weights[part * constraints + column - kFirstWeight] = total;
  });
  return result;
}

Keys touching_pairs(const Keys& contacts, const PartId* parts) {
  Keys pairs(contacts.device(), contacts.size());
  std::uint64_t* out = pairs.data();
  const std::uint64_t* keys = contacts.data();
  for_each(contacts.size(), [=] WAVECUT_HD(std::size_t i) {
    out[i] = pack(parts[high_half(keys[i])], low_half(keys[i]));
  });
  return distinct(pairs);
}

// Finds the link between two parts.
struct Links {
  const std::uint64_t* pairs;
  PartLink* links;
  std::size_t count;

  WAVECUT_HD PartLink& operator()(PartId from, PartId to) const {
    return links[place_of_key(pairs, count, pack(from, to))];
  }
};

void score_contacts(const DeviceGraph& graph, const Keys& contacts, Links link, DeviceParts& parts,
                    PartRecord* records) {
  const Weight* sizes = graph.vertex_sizes.data();
  const std::uint64_t* keys = contacts.data();
  const PartId* part_of = parts.of_vertex.data();
  std::uint8_t* marks = parts.marks.data();
  for_each(contacts.size(), [=] WAVECUT_HD(std::size_t i) {
    const VertexId v = high_half(keys[i]);
    atomic_add(link(part_of[v], low_half(keys[i])).volume, sizes == nullptr ? 1 : sizes[v]);
    atomic_add(records[low_half(keys[i])].ghosts, 1);
    if (i > 0 && high_half(keys[i - 1]) == v) return;
    atomic_add(records[part_of[v]].boundary, 1);
    marks[v] = kOnBoundary;
  });
}

void score_cut(const DeviceGraph& graph, Links link, const DeviceParts& parts,
               PartRecord* records) {
  const VertexId* targets = graph.edges.targets.data();
  const Weight* edge_weights = graph.edge_weights.data();
  const PartId* part_of = parts.of_vertex.data();
  const std::uint8_t* marks = parts.marks.data();
  for_each_entry(graph.edges.offsets, graph.edges.entry_count(),
                 [=] WAVECUT_HD(VertexId u, EdgeId e) {
                   if (marks[u] != kOnBoundary || part_of[targets[e]] == part_of[u]) return;
                   atomic_add(records[part_of[u]].cut_edges, 1);
                   atomic_add(link(part_of[u], part_of[targets[e]]).cut_weight,
                              edge_weights == nullptr ? 1 : edge_weights[e]);
                 });
}

void sum_links(Links all, PartRecord* records) {
  for_each(all.count, [=] WAVECUT_HD(std::size_t i) {
    PartLink& link = all.links[i];
    link.from = high_half(all.pairs[i]);
    link.to = low_half(all.pairs[i]);
    atomic_add(records[link.from].neighbours, 1);
    atomic_add(records[link.from].cut_weight, link.cut_weight);
    atomic_add(records[link.from].volume, link.volume);
  });
}

}  // namespace

PartitionMetrics measure_partition(const DeviceGraph& graph, DeviceParts& parts, PartId part_count,
                                   const Machine& machine) {
  Device& device = graph.device();
  auto records = DeviceArray<PartRecord>::filled(device, part_count, 0);
  parts.marks = DeviceArray<std::uint8_t>::filled(device, graph.vertex_count(), 0);
  const DeviceArray<WeightSum> weights = weigh_parts(graph, parts.of_vertex.data(), records);

  const Keys contacts = find_contacts(graph.edges, parts.of_vertex);
  const Keys pairs = touching_pairs(contacts, parts.of_vertex.data());
  auto links = DeviceArray<PartLink>::filled(device, pairs.size(), 0);
  const Links link{pairs.data(), links.data(), pairs.size()};
  score_contacts(graph, contacts, link, parts, records.data());
  score_cut(graph, link, parts, records.data());
  sum_links(link, records.data());
  count_pieces(graph.edges, parts, records);
  return {records.download(), weights.download(), links.download(), machine};
}

}  // namespace wavecut::WAVECUT_BACKEND
