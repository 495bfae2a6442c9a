// Fiduccia and Mattheyses (1982), for any number of parts. Each boundary vertex waits in a bucket
// of the part that it would best join, by its gain; the newest in a bucket goes first. One part at
// a time may pass its limit by a vertex, or a full partition could not change at all.
#include <map>

#include "core/partition/classic/refinement_pass.hpp"
#include "core/partition/classic/task.hpp"

namespace wavecut {
namespace {

class Moves {
 public:
  Moves(const PartitionTask& task, Assignment parts)
      : task_(task), state_(task.graph, task.quotas, std::move(parts)) {}

  Assignment run() {
    // A move makes each neighbour look at all of its own.
    double work = 0;
    for (VertexId v = 0; v < task_.graph.vertex_count(); ++v) {
      const auto degree = static_cast<double>(task_.graph.neighbours(v).size());
      if (state_.best_move(v).to != kNoPart) work += degree * degree + task_.k();
    }
    refuse_if_slow("Fiduccia–Mattheyses", work, 4e8, "try multilevel or a better start");
    for (unsigned round = 0; round < kMostRounds && pass(); ++round)
      task_.progress.advance((round + 1.0) / kMostRounds);
    return state_.parts();
  }

 private:
  struct Entry {
    VertexId vertex;
    std::uint32_t version;  // an entry is void once its vertex has a newer one
  };
  using Buckets = std::map<Gain, std::vector<Entry>, std::greater<>>;
  static constexpr std::uint32_t kLocked = 0xFFFFFFFF;

  void queue(VertexId v) {
    if (versions_[v] == kLocked) return;
    ++versions_[v];
    if (const auto [to, gain] = state_.best_move(v); to != kNoPart)
      buckets_[to][gain].push_back({v, versions_[v]});
  }

  // Leaves a valid entry on top, if there is one.
  bool tidy(Buckets& buckets) const {
    while (!buckets.empty()) {
      std::vector<Entry>& top = buckets.begin()->second;
      while (!top.empty() && (top.back().version != versions_[top.back().vertex] ||
                              state_.size(state_.parts()[top.back().vertex]) == 1))
        top.pop_back();
      if (!top.empty()) return true;
      buckets.erase(buckets.begin());
    }
    return false;
  }

  // The part whose best entry is the best of all, and among equals the one with most room.
  PartId best_receiver() {
    PartId best = kNoPart;
    std::tuple<bool, Gain, WeightSum> highest{};
    for (PartId part = 0; part < task_.k(); ++part) {
      if (state_.weight(part) > task_.quotas.limits[part] || !tidy(buckets_[part])) continue;
      const auto& [gain, entries] = *buckets_[part].begin();
      const WeightSum room = task_.quotas.limits[part] - state_.weight(part);
      const bool fits = task_.graph.weights[entries.back().vertex] <= room;
      // Of two parts the next move must come back, but among more it seldom does.
      const std::tuple rank{fits || task_.k() == 2, gain, room};
      if ((!fits && state_.excess() > 0) || (best != kNoPart && rank <= highest)) continue;
      best = part;
      highest = rank;
    }
    return best;
  }

  bool pass() {
    const VertexId n = task_.graph.vertex_count();
    versions_.assign(n, 0);
    buckets_.assign(task_.k(), {});
    for (VertexId v = 0; v < n; ++v) queue(v);
    RefinementPass pass(state_, {}, n);
    for (PartId to = best_receiver(); to != kNoPart; to = best_receiver()) {
      task_.progress.check();
      const Gain gain = buckets_[to].begin()->first;
      const VertexId v = buckets_[to].begin()->second.back().vertex;
      versions_[v] = kLocked;
      pass.move(v, to);
      for (const auto link : task_.graph.neighbours(v)) queue(link.to);
      if (!pass.note(gain)) break;
    }
    return pass.end(task_.recorder);
  }

  const PartitionTask& task_;
  Gains state_;
  std::vector<std::uint32_t> versions_;
  std::vector<Buckets> buckets_;  // for each part
};

}  // namespace

Assignment refine_by_moves(const PartitionTask& task, Assignment parts) {
  return Moves(task, std::move(parts)).run();
}

}  // namespace wavecut
