// Kernighan and Lin (1970), on each pair of adjacent parts in turn. A pass swaps the best pair of
// unlocked vertices again and again, so parts keep their number of vertices.
#include <array>
#include <set>
#include <utility>

#include "core/partition/classic/refinement_pass.hpp"
#include "core/partition/classic/task.hpp"

namespace wavecut {
namespace {

class Swaps {
 public:
  Swaps(const PartitionTask& task, Assignment parts)
      : task_(task),
        state_(task.graph, task.quotas, std::move(parts)),
        members_(task.k()),
        gains_(task.graph.vertex_count()),
        edge_to_(task.graph.vertex_count()) {
    for (VertexId v = 0; v < gains_.size(); ++v) members_[state_.parts()[v]].push_back(v);
  }

  Assignment run() {
    double work = 0;
    for (const auto& [a, b] : state_.adjacent_pairs())
      work += static_cast<double>(members_[a].size() + members_[b].size());
    const double degree =
        static_cast<double>(task_.graph.links.size()) / static_cast<double>(gains_.size());
    refuse_if_slow("Kernighan–Lin", work * (degree + 4), 6e7,
                   "try Fiduccia–Mattheyses, fewer parts or a better start");
    for (unsigned round = 0; round < kMostRounds; ++round) {
      task_.progress.advance(static_cast<double>(round) / kMostRounds);
      bool improved = false;
      for (const auto& [a, b] : state_.adjacent_pairs()) improved |= pass(a, b);
      if (!improved) break;
    }
    return state_.parts();
  }

 private:
  using Queue = std::set<std::pair<Gain, VertexId>, std::greater<>>;

  struct Swap {
    VertexId first = kNoVertex;
    VertexId second = kNoVertex;
    Gain gain = INT64_MIN;
  };

  // An edge between the two only lowers their gain, so the search ends early.
  Swap best_swap() {
    Swap best;
    for (const auto& [gain, v] : queues_[0]) {
      if (gain + queues_[1].begin()->first <= best.gain) break;
      for (const auto [u, weight] : task_.graph.neighbours(v)) edge_to_[u] = weight;
      for (const auto& [other_gain, u] : queues_[1]) {
        if (gain + other_gain <= best.gain) break;
        if (const Gain both = gain + other_gain - 2 * Gain{edge_to_[u]}; both > best.gain)
          best = {v, u, both};
      }
      for (const auto link : task_.graph.neighbours(v)) edge_to_[link.to] = 0;
    }
    return best;
  }

  void update_neighbours(VertexId v, PartId second_part) {
    const std::vector<PartId>& parts = state_.parts();
    for (const auto [u, weight] : task_.graph.neighbours(v)) {
      Queue& queue = queues_[parts[u] == second_part ? 1 : 0];
      auto node = queue.extract({gains_[u], u});
      if (node.empty()) continue;
      node.value().first = gains_[u] += (parts[u] == parts[v] ? -2 : 2) * Gain{weight};
      queue.insert(std::move(node));
    }
  }

  bool pass(PartId a, PartId b) {
    task_.progress.check();
    queues_ = {};
    for (const VertexId v : members_[a]) queues_[0].emplace(gains_[v] = state_.toward(v, b), v);
    for (const VertexId v : members_[b]) queues_[1].emplace(gains_[v] = state_.toward(v, a), v);
    RefinementPass pass(state_, {.moves = {}, .stride = 2, .between = {a, b}},
                        queues_[0].size() + queues_[1].size());
    for (bool hopeful = true; hopeful && !queues_[0].empty() && !queues_[1].empty();) {
      const Swap swap = best_swap();
      queues_[0].erase({gains_[swap.first], swap.first});
      queues_[1].erase({gains_[swap.second], swap.second});
      pass.move(swap.first, b);
      pass.move(swap.second, a);
      update_neighbours(swap.first, b);
      update_neighbours(swap.second, b);
      hopeful = pass.note(swap.gain);
    }
    if (!pass.end(task_.recorder)) return false;
    for (const auto& before : {std::exchange(members_[a], {}), std::exchange(members_[b], {})}) {
      for (const VertexId v : before) members_[state_.parts()[v]].push_back(v);
    }
    return true;
  }

  const PartitionTask& task_;
  Gains state_;
  std::vector<std::vector<VertexId>> members_;
  std::vector<Gain> gains_;
  std::vector<Weight> edge_to_;  // from the vertex that looks for a partner
  std::array<Queue, 2> queues_;  // of the unlocked vertices
};

}  // namespace

Assignment refine_by_swaps(const PartitionTask& task, Assignment parts) {
  return Swaps(task, std::move(parts)).run();
}

}  // namespace wavecut
