// Weighing parts, and the two ways of filling them that ignore which parts touch.
#include <algorithm>
#include <numeric>

#include "kernels/device/parallel.hpp"
#include "kernels/multilevel/refine.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

using Keys = DeviceArray<std::uint64_t>;
using Sums = DeviceArray<WeightSum>;

// For the vertices in the keys' low halves, the weight of those before each, and then of all.
Sums weights_before(const LevelGraph& level, const Keys& order) {
  auto sums = Sums::filled(level.device(), order.size() + 1, 0);
  WeightSum* out = sums.data();
  const std::uint64_t* keys = order.data();
  const LevelView graph = level.view();
  for_each(order.size(),
           [=] WAVECUT_HD(std::size_t i) { out[i] = graph.weight(low_half(keys[i])); });
  scan64(sums);
  return sums;
}

Sums starts_of(Device& device, std::vector<WeightSum> sizes) {
  sizes.push_back(0);
  std::exclusive_scan(sizes.begin(), sizes.end(), sizes.begin(), WeightSum{0});
  return {device, sizes};
}

// The vertices of parts with an excess that weigh from 1 to `heaviest`, by part, and within a part
// from the most loosely held.
Keys rank_evictions(const LevelGraph& level, const PartId* parts, const WeightSum* excess,
                    WeightSum heaviest) {
  const LevelView graph = level.view();
  auto holds = DeviceArray<std::int32_t>::filled(level.device(), level.vertex_count(), 0);
  std::int32_t* hold = holds.data();
  for_each_entry(level.offsets, level.entries, [=] WAVECUT_HD(VertexId v, EdgeId e) {
    if (excess[parts[v]] > 0 && parts[graph.targets[e]] == parts[v])
      atomic_add(hold[v], static_cast<std::int32_t>(graph.edge_weight(e)));
  });
  Keys by_loss = select<std::uint64_t>(
      level.device(), level.vertex_count(),
      [=] WAVECUT_HD(VertexId v) {
        return excess[parts[v]] > 0 && graph.weight(v) > 0 && graph.weight(v) <= heaviest;
      },
      [=] WAVECUT_HD(VertexId v) {
        const float shed = fminf(graph.weight(v), excess[parts[v]]);
        return pack(to_ordered(static_cast<float>(hold[v]) / shed), v);
      });
  sort_keys(by_loss);
  Keys by_part(level.device(), by_loss.size());
  const std::uint64_t* losses = by_loss.data();
  std::uint64_t* keys = by_part.data();
  for_each(by_part.size(),
           [=] WAVECUT_HD(std::uint32_t i) { keys[i] = pack(parts[low_half(losses[i])], i); });
  sort_keys(by_part);
  keys = by_part.data();
  for_each(by_part.size(), [=] WAVECUT_HD(std::size_t i) {
    keys[i] = pack(high_half(keys[i]), low_half(losses[low_half(keys[i])]));
  });
  return by_part;
}

void evict(const LevelGraph& level, PartId* parts, const Quotas& quotas,
           const std::vector<WeightSum>& weights, unsigned round) {
  Device& device = level.device();
  const PartId k = quotas.part_count();
  std::vector<WeightSum> excesses(k);
  std::vector<PartId> receivers(k);
  const auto room_of = [&](PartId part) {
    return quotas.limits[part] + excesses[part] - weights[part];
  };
  for (PartId part = 0; part < k; ++part)
    excesses[part] = weights[part] - std::min(weights[part], quotas.limits[part]);
  std::iota(receivers.begin(), receivers.end(), 0);
  std::ranges::stable_sort(receivers, std::greater{}, room_of);
  std::vector<WeightSum> rooms(k);
  std::ranges::transform(receivers, rooms.begin(), room_of);

  const Sums excess_array(device, excesses);
  const Sums weight_array(device, weights);
  const WeightSum* excess = excess_array.data();
  const WeightSum* held = weight_array.data();
  // Later rounds try lighter vertices, which fit the gaps that are left.
  const Keys ranked =
      rank_evictions(level, parts, excess, std::max<WeightSum>(rooms[0] >> round / 4, 1));
  if (ranked.empty()) return;
  const Sums ranked_sums = weights_before(level, ranked);
  const std::uint64_t* keys = ranked.data();
  const WeightSum* sums = ranked_sums.data();
  const Keys evicted = select<std::uint64_t>(
      device, ranked.size(),
      [=] WAVECUT_HD(VertexId i) {
        const PartId part = high_half(keys[i]);
        const std::uint64_t below = pack(part, 0);
        const VertexId first = keys[0] >= below ? 0 : row_of(keys, i, below - 1) + 1;
        return sums[i] - sums[first] < excess[part] && sums[i + 1] - sums[first] < held[part];
      },
      [=] WAVECUT_HD(VertexId i) { return keys[i]; });

  const Sums evicted_sums = weights_before(level, evicted);
  const Sums room_starts = starts_of(device, rooms);
  const DeviceArray<PartId> receiver_array(device, receivers);
  const std::uint64_t* movers = evicted.data();
  const WeightSum* before = evicted_sums.data();
  const WeightSum* starts = room_starts.data();
  const PartId* receiver = receiver_array.data();
  for_each(evicted.size(), [=] WAVECUT_HD(std::size_t i) {
    const PartId slot = row_of(starts, k, before[i]);
    if (before[i + 1] <= starts[slot + 1]) parts[low_half(movers[i])] = receiver[slot];
  });
}

}  // namespace

DeviceArray<WeightSum> part_weights(const LevelGraph& level, const Parts& parts, PartId k) {
  // With few parts all would add to the same few words, so the sums are kept several times over.
  constexpr std::size_t kLeastWords = 4096;
  const std::size_t copies = std::min<std::size_t>(ceil_div<std::size_t>(kLeastWords, k), 64);
  auto partial = Sums::filled(level.device(), copies * k, 0);
  WeightSum* sums = partial.data();
  const PartId* part_of = parts.data();
  const LevelView graph = level.view();
  for_each_run(parts.size(), [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    WeightSum* own = sums + begin / kRun % copies * k;
    WeightSum run = 0;
    for (auto v = static_cast<VertexId>(begin); v < end; ++v) {
      run += graph.weight(v);
      if (v + 1 < end && part_of[v + 1] == part_of[v]) continue;
      atomic_add(own[part_of[v]], run);
      run = 0;
    }
  });
  Sums weights(level.device(), k);
  WeightSum* out = weights.data();
  for_each(k, [=] WAVECUT_HD(PartId part) {
    WeightSum sum = 0;
    for (std::size_t copy = 0; copy < copies; ++copy) sum += sums[copy * k + part];
    out[part] = sum;
  });
  return weights;
}

WeightSum cut_of(const LevelGraph& level, const Parts& parts) {
  auto total = Sums::filled(level.device(), 1, 0);
  WeightSum* sum = total.data();
  const PartId* part_of = parts.data();
  const LevelView graph = level.view();
  const VertexId n = level.vertex_count();
  for_each_run(level.entries, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
    WeightSum run = 0;
    walk_entries(graph.offsets, n, begin, end, [&](VertexId v, EdgeId e) {
      if (part_of[graph.targets[e]] < part_of[v]) run += graph.edge_weight(e);
    });
    if (run > 0) atomic_add(*sum, run);
  });
  return total.download_at(0);
}

bool force_balance(const LevelGraph& level, Parts& parts, const Quotas& quotas) {
  constexpr unsigned kMostRounds = 16;
  unsigned round = 0;
  for (; round < kMostRounds; ++round) {
    const std::vector<WeightSum> weights = weigh_parts(level, parts, quotas.part_count());
    if (quotas.excess(weights) == 0) break;
    evict(level, parts.data(), quotas, weights, round);
  }
  return round > 0;
}

Parts split_by_degree(const LevelGraph& level, const Quotas& quotas) {
  const VertexId n = level.vertex_count();
  const PartId k = quotas.part_count();
  const LevelView graph = level.view();
  Keys order(level.device(), n);
  std::uint64_t* keys = order.data();
  for_each(n, [=] WAVECUT_HD(VertexId v) { keys[v] = pack(~graph.degree(v), v); });
  sort_keys(order);
  const Sums sums = weights_before(level, order);

  // The first part is filled to its limit, and the others share the rest.
  std::vector<WeightSum> sizes = quotas.limits;
  const double shrink = (static_cast<double>(level.total_weight) - static_cast<double>(sizes[0])) /
                        (static_cast<double>(level.total_weight) - quotas.targets[0]);
  for (PartId part = 1; part < k; ++part)
    sizes[part] = static_cast<WeightSum>(std::max(quotas.targets[part] * shrink, 0.0));
  const Sums part_starts = starts_of(level.device(), sizes);
  Parts parts(level.device(), n);
  PartId* out = parts.data();
  const WeightSum* before = sums.data();
  const WeightSum* starts = part_starts.data();
  for_each(
      n, [=] WAVECUT_HD(std::size_t i) { out[low_half(keys[i])] = row_of(starts, k, before[i]); });
  return parts;
}

}  // namespace wavecut::WAVECUT_BACKEND
