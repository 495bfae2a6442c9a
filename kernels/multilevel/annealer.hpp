// Parallel annealing of the boundary. Greedy moves leave a boundary as ragged as the coarse level
// made it; with noise it drifts and straightens, and a step costs only what the boundary does.
//
// A step has four phases:
//   propose  Each boundary vertex picks an adjacent part, and wants to go if gain plus noise is
//            positive. Leaving an overweight part earns that part's price, and entering one costs
//            it.
//   confirm  It checks again as if its keener neighbours had moved (Jet's afterburner; Gilbert and
//            others, 2024), and queues at the part, ranked by its merit for its weight.
//   admit    Each part takes the best of its queue that fit, and sets its price.
//   move     Those move, and wake their neighbours.
//
// A step waits on memory, not on arithmetic, so each phase asks for all it can at once.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "kernels/device/team.hpp"
#include "kernels/multilevel/level.hpp"

namespace wavecut::WAVECUT_BACKEND::annealing {

inline constexpr unsigned kRanks = 32;
inline constexpr std::uint32_t kHubDegree = 256;

enum Listing : std::uint8_t { kUnlisted = 0, kAsleep = 1, kAwake = 3 };

struct alignas(16) Ledger {
  Weight weight;
  Weight target;
  float price;   // in gain for a unit of weight
  float cutoff;  // ranks below this get in; the fraction is a share of the last one
};

struct Account {
  Ledger ledger;
  Weight limit;
  Weight leaving;
  std::uint32_t pressure;  // the highest price among those who queue, as `to_ordered` has it
  std::uint32_t closed;    // set where all its vertices might otherwise leave at once
  Weight queued[kRanks];   // NOLINT(*-avoid-c-arrays): std::array is for the host
};

// A vertex that is on the boundary, or has been.
struct alignas(16) Candidate {
  VertexId vertex;
  std::uint32_t first_entry;
  std::uint32_t degree;
  Weight weight;
};

// What its neighbours see of a vertex...
struct alignas(8) Wish {
  PartId to;    // `kNoPart` if it stays
  float merit;  // gain, noise and prices
};

// ...and what it remembers between phases.
struct alignas(16) Plan {
  Candidate candidate;
  PartId to;
  PartId from;
  float bonus;  // noise and prices
  float ranking;
};

struct Tally {
  std::uint32_t listed;
  std::uint32_t listed_long;
  std::uint32_t entries;  // of the first list
  std::uint32_t cut;      // at both ends, without hubs; it only steers the heat
  std::uint32_t first_cut;
  float damping;
  std::uint32_t steps_done;
  bool late;
};

// Pointers are to device memory.
struct Annealer {
  LevelView graph;
  PartId* parts;
  Account* accounts;
  Wish* wishes;
  std::uint32_t* listings;
  // It only grows: a vertex that leaves the boundary sleeps. Long rows are listed from its end.
  Candidate* list;
  Plan* plans;  // kept by the team
  Tally* tally;
  PartId k;
  VertexId vertex_count;
  std::uint32_t long_row;  // from this degree on, a vertex gets a whole warp
  float unit_price = 0;    // about what it costs an average vertex to move
  float entry_weight = 0;
  float heat = 0;
  float credit = 0;  // the share of those leaving a part that it counts on
  std::uint32_t salt = 0;
  unsigned width = 1;
  unsigned steps = 0;
  unsigned first_step = 0;
  unsigned last_step = 0;

  struct Step {
    std::uint32_t number;
    std::uint32_t salt;
    float heat;
    bool cold;  // no part is allowed over its limit, even for a moment
  };

  [[nodiscard]] WAVECUT_HD Candidate candidate_of(VertexId v) const {
    return {v, graph.offsets[v], graph.degree(v), graph.weight(v)};
  }

  WAVECUT_HD void enlist(const Candidate& candidate) const {
    if (candidate.degree < long_row) {
      list[atomic_add(tally->listed, 1)] = candidate;
    } else {
      list[vertex_count - 1 - atomic_add(tally->listed_long, 1)] = candidate;
    }
  }

  // `use(u, weight, look(u))` for this lane's share of the neighbours.
  template <class Look, class Use>
  WAVECUT_TEAM void visit(const Candidate& of, const Lanes& lanes, Look look, Use use) const {
    const std::uint32_t end = of.first_entry + of.degree;
    for (std::uint32_t e = of.first_entry + lanes.rank; e < end; e += kBatch * lanes.size) {
      // NOLINTBEGIN(*-avoid-c-arrays)
      VertexId ends[kBatch];
      Weight weights[kBatch];
      decltype(look(0)) seen[kBatch];
      // NOLINTEND(*-avoid-c-arrays)
      const auto exists = [&](unsigned i) { return i == 0 || e + i * lanes.size < end; };
      for (unsigned i = 0; i < kBatch; ++i) {
        if (!exists(i)) continue;
        ends[i] = graph.targets[e + i * lanes.size];
        weights[i] = graph.edge_weight(e + i * lanes.size);
      }
      for (unsigned i = 0; i < kBatch; ++i) {
        if (exists(i)) seen[i] = look(ends[i]);
      }
      for (unsigned i = 0; i < kBatch; ++i) {
        if (exists(i)) use(ends[i], static_cast<std::int32_t>(weights[i]), seen[i]);
      }
    }
  }

  // Returns its share of the cut.
  [[nodiscard]] WAVECUT_TEAM std::uint32_t propose(std::uint32_t slot, const Step& step,
                                                   const Team& team, const Lanes& lanes) const {
    const Candidate candidate = list[slot];
    const VertexId v = candidate.vertex;
    const PartId own = parts[v];
    const std::uint32_t listing = listings[v];
    if (listing != kAwake) return 0;
    // Hubs take their turns rarely and together, or every step would wait for the largest.
    std::uint32_t period = 1;
    while (period * kHubDegree < candidate.degree) period *= 2;
    if ((step.number & (period - 1)) != period / 2) return 0;

    // The part of a random foreign neighbour: no table of parts, and the strong ones are likely.
    const Ledger home = accounts[own].ledger;
    const std::uint32_t draw = scramble(v, step.salt);
    const auto part_of = [&](VertexId u) { return parts[u]; };
    std::int32_t inside = 0;
    std::int32_t outside = 0;
    std::uint64_t pick = 0;
    visit(candidate, lanes, part_of, [&](VertexId u, std::int32_t weight, PartId part) {
      if (part == own) {
        inside += weight;
        return;
      }
      outside += weight;
      const std::uint64_t key = pack(to_ordered(static_cast<float>(weight) * noise(u, draw)), part);
      pick = key > pick ? key : pick;
    });
    inside = lanes.sum(inside);
    outside = lanes.sum(outside);
    const PartId to = low_half(lanes.max(pick));
    if (outside == 0) {
      if (lanes.rank == 0) listings[v] = kAsleep;
      return 0;
    }
    const std::uint32_t share = lanes.rank == 0 && period == 1 ? outside : 0;

    // Scaled so that a vertex of any degree is about as restless. Where most edges are cut, what
    // holds a vertex is only the few that are not.
    const auto edges = static_cast<float>(candidate.degree);
    const auto strength = static_cast<float>(inside + outside);
    const float held = std::min<float>(2 * (static_cast<float>(inside) / strength + 1 / edges), 1);
    const float scale =
        strength / edges * std::max<float>(0.3F, (edges - 1.5F) * held * held * held) / 4.5F;
    const float bonus = -step.heat * scale * logf(noise(draw, 1)) +
                        (home.price - accounts[to].ledger.price) * 2 * noise(draw, 2) *
                            static_cast<float>(candidate.weight);
    if (static_cast<float>(outside - inside) + bonus <= 0 || 2 * home.weight < home.target)
      return share;
    std::int32_t joined = 0;
    visit(candidate, lanes, part_of,
          [&](VertexId, std::int32_t weight, PartId part) { joined += part == to ? weight : 0; });
    const float merit = static_cast<float>(lanes.sum(joined) - inside) + bonus;
    if (lanes.rank == 0 && merit > 0) {
      wishes[v] = {to, merit};
      plans[team.keep(candidate.degree >= long_row)] = {candidate, to, own, bonus, 0};
    }
    return share;
  }

  WAVECUT_TEAM void confirm(std::uint32_t slot, const Step& step, const Lanes& lanes) const {
    const Plan plan = plans[slot];
    const Candidate candidate = plan.candidate;
    const VertexId v = candidate.vertex;
    const float merit = wishes[v].merit;
    const float price = accounts[plan.from].ledger.price;
    struct Neighbour {
      Wish wish;
      PartId part;
    };
    std::int32_t gain = 0;
    visit(
        candidate, lanes, [&](VertexId u) { return Neighbour{wishes[u], parts[u]}; },
        [&](VertexId u, std::int32_t weight, Neighbour other) {
          const bool keener = other.wish.merit > merit || (other.wish.merit == merit && u < v);
          const PartId part = other.wish.to != kNoPart && keener ? other.wish.to : other.part;
          gain += part == plan.to ? weight : (part == plan.from ? -weight : 0);
        });
    const float left = static_cast<float>(lanes.sum(gain)) + plan.bonus;
    if (lanes.rank != 0) return;
    if (left <= 0) {
      plans[slot].to = kNoPart;
      return;
    }
    const float worth =
        left / (unit_price * std::max<float>(static_cast<float>(candidate.weight), 0.5F));
    const auto rank = static_cast<unsigned>(
        std::min<float>(std::max<float>(8 - 2 * log2f(worth), 0), float{kRanks - 1}));
    plans[slot].ranking = static_cast<float>(rank) + 0.999F * noise(v, step.salt + 1);
    atomic_add(accounts[plan.to].queued[rank], candidate.weight);
    atomic_add(accounts[plan.from].leaving, candidate.weight);
    if (price > 0) atomic_max(accounts[plan.to].pressure, to_ordered(price));
  }

  WAVECUT_TEAM void admit(PartId part, const Step& step) const {
    Account account = accounts[part];
    Ledger& ledger = account.ledger;
    const bool over = ledger.weight > account.limit;
    Weight room = over ? 0 : account.limit - ledger.weight;
    if (!step.cold && !over)
      room += static_cast<Weight>(credit * static_cast<float>(account.leaving));
    unsigned whole_ranks = 0;
    Weight too_much = 0;
    for (Weight& queued : account.queued) {
      if (too_much == 0 && queued > room) too_much = queued;
      if (too_much == 0) {
        room -= queued;
        ++whole_ranks;
      }
      queued = 0;
    }
    ledger.cutoff = static_cast<float>(whole_ranks);
    if (too_much > 0 && !step.cold)
      ledger.cutoff += static_cast<float>(room) / static_cast<float>(too_much);

    float price = over ? std::min<float>(1.1F * ledger.price + 0.1F * unit_price, 5 * unit_price)
                       : 0.6F * ledger.price;
    // A full part passes pressure on, so that weight can flow through it to one with room.
    if (!over && too_much > 0 && account.pressure != 0)
      price = std::max<float>(price, 0.4F * from_ordered(account.pressure));
    ledger.price = price < 0.01F * unit_price ? 0 : price;
    account.closed = account.leaving >= ledger.weight ? 1 : 0;
    account.leaving = account.pressure = 0;
    accounts[part] = account;
  }

  WAVECUT_TEAM void move(std::uint32_t slot, const Lanes& lanes) const {
    const Plan plan = plans[slot];
    const Candidate candidate = plan.candidate;
    if (lanes.rank == 0) wishes[candidate.vertex].to = kNoPart;
    if (plan.to == kNoPart) return;
    const float cutoff = accounts[plan.to].ledger.cutoff;
    const bool closed = accounts[plan.from].closed != 0;
    if (closed || plan.ranking >= cutoff) return;
    if (lanes.rank == 0) {
      parts[candidate.vertex] = plan.to;
      atomic_add(accounts[plan.to].ledger.weight, candidate.weight);
      atomic_add(accounts[plan.from].ledger.weight, 0U - candidate.weight);
    }
    visit(
        candidate, lanes, [&](VertexId u) { return racy_load(listings[u]); },
        [&](VertexId u, std::int32_t, std::uint32_t seen) {
          if (seen == kAwake) return;
          const Candidate woken = seen == kUnlisted ? candidate_of(u) : Candidate{};
          if (atomic_or(listings[u], kAwake) == kUnlisted) enlist(woken);
        });
  }

  // A graph without good cuts melts at any heat, so the heat falls while the cut is well above
  // where it began.
  WAVECUT_TEAM void steer(const Step& step) const {
    if (step.number == 0) tally->first_cut = tally->cut;
    const auto first = static_cast<float>(tally->first_cut);
    const bool melting = static_cast<float>(tally->cut) - first >
                         std::min<float>(0.3F * first, 0.07F * (entry_weight - first));
    tally->damping = melting ? 0.85F * tally->damping : std::min<float>(1.03F * tally->damping, 1);
    tally->cut = 0;
  }

  [[nodiscard]] WAVECUT_TEAM Step step_at(std::uint32_t number, float damping) const {
    constexpr float kHotShare = 0.9F;
    const float left = 1 - static_cast<float>(number) / (kHotShare * static_cast<float>(steps));
    const bool cold = left <= 0 || heat == 0;
    return {number, scramble(number, salt),
            cold ? 0.01F : heat * damping * (0.1F + 0.9F * sqrtf(left * sqrtf(left))), cold};
  }

  WAVECUT_TEAM void operator()(const Team& team) const {
    for (std::uint32_t number = first_step; number < last_step; ++number) {
      const TeamItems items{tally->listed, width, tally->listed_long, vertex_count};
      const Step step = step_at(number, tally->damping);
      std::uint32_t cut = 0;
      team.share(items, [&](std::uint32_t slot, const Lanes& lanes) {
        cut += propose(slot, step, team, lanes);
      });
      team.add(tally->cut, cut);
      team.sync();
      const TeamItems wishing = team.kept(width);
      team.share_kept(wishing,
                      [&](std::uint32_t slot, const Lanes& lanes) { confirm(slot, step, lanes); });
      team.sync();
      team.forget_kept();
      team.share({k}, [&](PartId part, const Lanes&) { admit(part, step); });
      team.sync();
      team.share_kept(wishing, [&](std::uint32_t slot, const Lanes& lanes) { move(slot, lanes); });
      if (team.last()) {
        steer(step);
        tally->steps_done = number + 1;
        tally->late = team.late();
      }
      team.sync();
      if (tally->late) return;
    }
  }
};

}  // namespace wavecut::WAVECUT_BACKEND::annealing
