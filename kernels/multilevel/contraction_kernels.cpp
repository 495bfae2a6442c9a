// Each coarse vertex gathers its members' edges in a hash table of its own. The tables lie in the
// order of their vertices, so dropping the empty slots leaves the coarse graph's rows.
#include "core/error.hpp"
#include "core/text.hpp"
#include "kernels/device/parallel.hpp"
#include "kernels/multilevel/coarsen.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

// Leaves room for rounding every weight up.
constexpr WeightSum kWeightLimit = 1 << 30;

// Every `stride`th weight; none if all are 0.
DeviceArray<Weight> fitted(const DeviceArray<Weight>& weights, std::size_t stride, Weight least,
                           WeightSum& sum) {
  if (weights.empty()) return {};
  const std::size_t count = weights.size() / stride;
  DeviceArray<Weight> result(weights.device(), count);
  const Weight* in = weights.data();
  Weight* out = result.data();
  const auto copy_divided = [&](WeightSum divisor) {
    auto totals = DeviceArray<WeightSum>::filled(weights.device(), 1, 0);
    WeightSum* total = totals.data();
    for_each_run(count, [=] WAVECUT_HD(std::size_t begin, std::size_t end) {
      WeightSum run = 0;
      for (std::size_t i = begin; i < end; ++i)
        run += out[i] = static_cast<Weight>(
            ceil_div<WeightSum>(in[i * stride] > least ? in[i * stride] : least, divisor));
      atomic_add(*total, run);
    });
    return totals.download_at(0);
  };
  const WeightSum given = copy_divided(1);
  if (given == 0) return {};
  sum = given <= kWeightLimit ? given : copy_divided(ceil_div(given, kWeightLimit));
  return result;
}

struct alignas(8) Slot {
  std::uint32_t key;  // the neighbour's number plus one; 0 while the slot is free
  Weight weight;
};

// Probing a full table is slow, but only a long row can make it matter.
WAVECUT_HD std::uint32_t slots_for(std::uint32_t entries, VertexId coarse_count) {
  constexpr std::uint32_t kShortRow = 32;
  const std::uint32_t most = entries < coarse_count ? entries : coarse_count;
  return most <= kShortRow ? most : most + most / 3;
}

// Turns sizes into offsets, and returns their sum.
std::uint32_t scanned(DeviceArray<std::uint32_t>& sizes) {
  scan32(sizes);
  return sizes.download_at(sizes.size() - 1);
}

constexpr std::size_t kSlotsAWord = 32;

// The table's size is a multiple of `kSlotsAWord`.
void compact(const DeviceArray<Slot>& table, LevelGraph& coarse) {
  Device& device = coarse.device();
  const Slot* slots = table.data();
  const std::size_t words = table.size() / kSlotsAWord;
  DeviceArray<std::uint32_t> bitmap(device, words);
  // Weights ride in the high halves, so that one scan sums both.
  auto word_starts = DeviceArray<std::uint64_t>::filled(device, words + 1, 0);
  std::uint32_t* used = bitmap.data();
  std::uint64_t* starts = word_starts.data();
  for_each(words, [=] WAVECUT_HD(std::size_t word) {
    std::uint32_t bits = 0;
    Weight weight = 0;
    for (std::size_t i = 0; i < kSlotsAWord; ++i) {
      const Slot slot = slots[word * kSlotsAWord + i];
      bits |= (slot.key != 0 ? 1U : 0U) << i;
      weight += slot.weight;
    }
    used[word] = bits;
    starts[word] = pack(weight, count_ones(bits));
  });
  scan64(word_starts);
  const std::uint64_t sums = word_starts.download_at(words);
  coarse.entries = low_half(sums);
  coarse.entry_weight = high_half(sums);
  coarse.own_targets = {device, coarse.entries};
  coarse.edge_weights = {device, coarse.entries};
  VertexId* targets = coarse.own_targets.data();
  Weight* weights = coarse.edge_weights.data();
  coarse.targets = targets;
  const auto used_before = [=] WAVECUT_HD(std::size_t slot) {
    const std::size_t word = slot / kSlotsAWord;
    return low_half(starts[word]) + count_ones(used[word] & ((1U << slot % kSlotsAWord) - 1));
  };
  for_each(table.size(), [=] WAVECUT_HD(std::size_t i) {
    const Slot slot = slots[i];
    if (slot.key == 0) return;
    const std::uint32_t at = used_before(i);
    targets[at] = slot.key - 1;
    weights[at] = slot.weight;
  });
  std::uint32_t* offsets = coarse.offsets.data();
  for_each(coarse.offsets.size(),
           [=] WAVECUT_HD(std::size_t c) { offsets[c] = used_before(offsets[c]); });
}

}  // namespace

LevelGraph finest_level(const DeviceGraph& graph) {
  if (graph.edges.entry_count() >= kWeightLimit) {
    throw Error("the multilevel method takes at most {} edges; this graph has {}",
                grouped(kWeightLimit / 2 - 1), grouped(graph.edges.entry_count() / 2));
  }
  LevelGraph level{.offsets = {graph.device(), graph.edges.offsets.size()},
                   .targets = graph.edges.targets.data(),
                   .entries = static_cast<std::uint32_t>(graph.edges.entry_count()),
                   .total_weight = graph.vertex_count()};
  const EdgeId* wide = graph.edges.offsets.data();
  std::uint32_t* narrow = level.offsets.data();
  for_each(level.offsets.size(),
           [=] WAVECUT_HD(std::size_t v) { narrow[v] = static_cast<std::uint32_t>(wide[v]); });
  level.entry_weight = level.entries;
  level.edge_weights = fitted(graph.edge_weights, 1, 1, level.entry_weight);
  level.vertex_weights = fitted(graph.vertex_weights, graph.constraints, 0, level.total_weight);
  return level;
}

LevelGraph contract(const LevelGraph& level, const DeviceArray<VertexId>& matching) {
  Device& device = level.device();
  const VertexId n = level.vertex_count();
  const LevelView graph = level.view();
  const VertexId* mates = matching.data();

  DeviceArray<VertexId> numbering(device, n + 1);
  VertexId* numbers = numbering.data();
  for_each(n + 1, [=] WAVECUT_HD(VertexId v) { numbers[v] = v < n && mates[v] >= v ? 1 : 0; });
  const VertexId count = scanned(numbering);

  LevelGraph coarse{.offsets = DeviceArray<std::uint32_t>::filled(device, count + 1, 0),
                    .vertex_weights = {device, count},
                    .total_weight = level.total_weight,
                    .of_finer = {device, n}};
  std::uint32_t* tables = coarse.offsets.data();
  Weight* weights = coarse.vertex_weights.data();
  VertexId* coarse_of = coarse.of_finer.data();
  for_each(n, [=] WAVECUT_HD(VertexId v) {
    const VertexId mate = mates[v];
    coarse_of[v] = numbers[mate < v ? mate : v];
    if (mate < v) return;
    weights[numbers[v]] = graph.weight(v) + (mate != v ? graph.weight(mate) : 0);
    tables[numbers[v]] = slots_for(graph.degree(v) + (mate != v ? graph.degree(mate) : 0), count);
  });

  // The last slot stays free, for rows that start at the end.
  const std::size_t words = scanned(coarse.offsets) / kSlotsAWord + 1;
  auto table = DeviceArray<Slot>::filled(device, words * kSlotsAWord, 0);
  Slot* slots = table.data();
  for_each_entry(level.offsets, level.entries, [=] WAVECUT_HD(VertexId v, EdgeId e) {
    const VertexId from = coarse_of[v];
    const VertexId key = coarse_of[graph.targets[e]] + 1;
    if (key == from + 1) return;
    Slot* row = slots + tables[from];
    const std::uint32_t size = tables[from + 1] - tables[from];
    auto at = high_half(std::uint64_t{key * 0x9E3779B1U} * size);
    for (;; at = at + 1 == size ? 0 : at + 1) {
      std::uint32_t seen = racy_load(row[at].key);
      if (seen == 0) seen = atomic_replace(row[at].key, 0, key);
      if (seen == 0 || seen == key) break;
    }
    atomic_add(row[at].weight, graph.edge_weight(e));
  });
  compact(table, coarse);
  return coarse;
}

DeviceArray<std::uint32_t> gather(const DeviceArray<std::uint32_t>& values,
                                  const DeviceArray<std::uint32_t>& indices) {
  DeviceArray<std::uint32_t> result(values.device(), indices.size());
  const std::uint32_t* in = values.data();
  const std::uint32_t* at = indices.data();
  std::uint32_t* out = result.data();
  for_each(result.size(), [=] WAVECUT_HD(std::size_t i) { out[i] = in[at[i]]; });
  return result;
}

}  // namespace wavecut::WAVECUT_BACKEND
