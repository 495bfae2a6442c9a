#include "kernels/partition/nets.hpp"

#include "kernels/device/parallel.hpp"

namespace wavecut::WAVECUT_BACKEND {

DeviceArray<PartId> count_net_parts(const DeviceCsr& pins, const DeviceArray<PartId>& parts) {
  DeviceArray<std::uint64_t> pairs(pins.device(), pins.entry_count());
  auto counts = DeviceArray<PartId>::filled(pins.device(), pins.vertex_count(), 0);
  std::uint64_t* keys = pairs.data();
  PartId* count = counts.data();
  const VertexId* members = pins.targets.data();
  const PartId* part_of = parts.data();
  for_each_entry(pins.offsets, pins.entry_count(), [=] WAVECUT_HD(VertexId net, EdgeId pin) {
    keys[pin] = pack(net, part_of[members[pin]]);
  });
  WAVECUT_BACKEND::sort_keys(pairs);
  for_each(pairs.size(), [=] WAVECUT_HD(std::size_t i) {
    if (i == 0 || keys[i] != keys[i - 1]) atomic_add(count[high_half(keys[i])], 1);
  });
  return counts;
}

NetScores score_nets(const DeviceGraph& graph, const DeviceArray<PartId>& parts) {
  const DeviceArray<PartId> counts = WAVECUT_BACKEND::count_net_parts(graph.pins, parts);
  auto totals = DeviceArray<NetScores>::filled(graph.device(), 1, 0);
  NetScores* total = totals.data();
  const PartId* count = counts.data();
  const Weight* weights = graph.net_weights.data();
  for_each_run(counts.size(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    NetScores own{0, 0};
    for (std::size_t net = begin; net < end; ++net) {
      if (count[net] < 2) continue;
      const WeightSum weight = weights == nullptr ? 1 : weights[net];
      own = {own.cut + weight, own.connectivity + weight * (count[net] - 1)};
    }
    atomic_add(total->cut, own.cut);
    atomic_add(total->connectivity, own.connectivity);
  });
  return totals.download_at(0);
}

}  // namespace wavecut::WAVECUT_BACKEND
