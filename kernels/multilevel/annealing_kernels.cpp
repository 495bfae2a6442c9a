// Sets the annealer to work on a level.
#include <bit>

#include "kernels/multilevel/annealer.hpp"
#include "kernels/multilevel/refine.hpp"

namespace wavecut::WAVECUT_BACKEND {
namespace {

using namespace annealing;

DeviceArray<Account> open_accounts(const LevelGraph& level, const Parts& parts,
                                   const Quotas& quotas) {
  const PartId k = quotas.part_count();
  std::vector<std::uint64_t> packed(k);
  for (PartId part = 0; part < k; ++part) {
    packed[part] =
        pack(static_cast<Weight>(quotas.targets[part]), static_cast<Weight>(quotas.limits[part]));
  }
  const DeviceArray<std::uint64_t> targets_and_limits(level.device(), packed);
  const DeviceArray<WeightSum> weights = part_weights(level, parts, k);
  auto accounts = DeviceArray<Account>::filled(level.device(), k, 0);
  const std::uint64_t* quota = targets_and_limits.data();
  const WeightSum* weight = weights.data();
  Account* out = accounts.data();
  for_each(k, [=] WAVECUT_HD(PartId part) {
    out[part].ledger.weight = static_cast<Weight>(weight[part]);
    out[part].ledger.target = high_half(quota[part]);
    out[part].limit = low_half(quota[part]);
  });
  return accounts;
}

void list_boundary(const LevelGraph& level, const Annealer& annealer) {
  for_each_entry(level.offsets, level.entries, [=] WAVECUT_HD(VertexId v, EdgeId e) {
    if (annealer.parts[annealer.graph.targets[e]] != annealer.parts[v])
      racy_store(annealer.listings[v], kAwake);
  });
  // A run takes its places at once, so the list is nearly in order and its loads coalesce.
  for_each_run(level.vertex_count(), [=] WAVECUT_HD(VertexId begin, VertexId end) {
    Tally& tally = *annealer.tally;
    if (begin == 0) tally.damping = 1;
    std::uint32_t short_rows = 0;
    std::uint32_t entries = 0;
    for (VertexId v = begin; v < end; ++v) {
      if (annealer.listings[v] != kAwake) continue;
      entries += annealer.graph.degree(v);
      short_rows += annealer.graph.degree(v) < annealer.long_row ? 1 : 0;
    }
    if (entries == 0) return;
    atomic_add(tally.entries, entries);
    std::uint32_t slot = atomic_add(tally.listed, short_rows);
    for (VertexId v = begin; v < end; ++v) {
      if (annealer.listings[v] != kAwake) continue;
      const Candidate candidate = annealer.candidate_of(v);
      if (candidate.degree < annealer.long_row) {
        annealer.list[slot++] = candidate;
      } else {
        annealer.enlist(candidate);
      }
    }
  });
}

// Lanes for a vertex: enough for all its edges at once, while the card has threads to spare.
unsigned width_for(const Tally& start) {
  constexpr double kMostEdgesALane = 6;
  const double listed = start.listed + start.listed_long;
  const double degree = start.entries / listed;
  const double width =
      std::max(std::min(2 * degree, team_threads() / listed), degree / kMostEdgesALane);
  return std::bit_ceil(static_cast<unsigned>(std::clamp(width, 1.0, 32.0)));
}

}  // namespace

void anneal(const LevelGraph& level, Parts& parts, const Quotas& quotas, const Cooling& cooling) {
  constexpr float kMeshDegree = 6;
  Device& device = level.device();
  const VertexId n = level.vertex_count();
  DeviceArray<Account> accounts = open_accounts(level, parts, quotas);
  auto wishes = DeviceArray<Wish>::filled(device, n, 0xFF);
  auto listings = DeviceArray<std::uint32_t>::filled(device, n, 0);
  DeviceArray<Candidate> list(device, n);
  const std::uint32_t room = room_to_keep(n);
  DeviceArray<Plan> plans(device, room);
  auto tally = DeviceArray<Tally>::filled(device, 1, 0);
  const float degree = static_cast<float>(level.entries) / static_cast<float>(n);
  const auto long_row = static_cast<std::uint32_t>(32 + 2 * degree);
  Annealer annealer{
      level.view(), parts.data(), accounts.data(), wishes.data(),       listings.data(),
      list.data(),  plans.data(), tally.data(),    quotas.part_count(), n,
      long_row};
  list_boundary(level, annealer);
  const Tally start = tally.download_at(0);
  if (start.entries == 0) return;

  annealer.unit_price =
      std::max(degree / kMeshDegree, 1.0F) * level.mean_edge_weight() / level.mean_weight();
  annealer.entry_weight = static_cast<float>(level.entry_weight);
  annealer.heat = cooling.heat;
  // Where all parts touch, most who ask to leave are refused, and counting on them overfills.
  annealer.credit = degree > 4 * kMeshDegree ? 0 : 0.7F;
  annealer.salt = cooling.salt;
  annealer.width = width_for(start);
  annealer.steps = static_cast<unsigned>(std::min<double>(
      cooling.steps, std::max(cooling.steps / 3.0, cooling.most_entries / start.entries)));
  for (unsigned stretch = 1; stretch <= cooling.stretches; ++stretch) {
    annealer.last_step = annealer.steps * stretch / cooling.stretches;
    while (annealer.first_step < annealer.last_step) {
      // The list grows as the boundary wanders.
      run_team(2 * (std::size_t{start.listed} + start.listed_long), annealer.width, room, annealer);
      annealer.first_step = tally.download_at(0).steps_done;
      if (cooling.progress != nullptr) cooling.progress->check();
    }
    cooling.pause();
  }
}

}  // namespace wavecut::WAVECUT_BACKEND
