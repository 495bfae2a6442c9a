// Greedy graph growing (Farhat, 1988; Karypis and Kumar, 1998). A part starts in a corner of what
// is left, and takes the vertex that adds least to its border, the longest known among equals.
#include <fmt/format.h>

#include <queue>
#include <utility>

#include "core/partition/classic/filling.hpp"
#include "core/random.hpp"

namespace wavecut {
namespace {

class Growth {
 public:
  explicit Growth(const PartitionTask& task)
      : graph_(task.graph),
        filling_(task, StepKind::kGrow,
                 [](PartId part) {
                   return fmt::format("Part {} takes the neighbours that add least to its border.",
                                      part);
                 }),
        free_(graph_.vertex_count()),
        pull_(graph_.vertex_count()),
        pulled_by_(graph_.vertex_count(), kNoPart),
        next_unseen_(Random(task.seed).below(graph_.vertex_count())) {
    for (VertexId v = 0; v < free_.size(); ++v) free_[v] = static_cast<Gain>(graph_.strength(v));
  }

  Assignment run() {
    while (filling_.count() < graph_.vertex_count()) {
      const VertexId neighbour = best_neighbour();
      VertexId v = neighbour == kNoVertex ? corner() : neighbour;
      if (filling_.starts_next(v)) {
        filling_.next_part();
        neighbours_ = {};
        if (v == neighbour) v = corner();
      }
      take(v);
    }
    return filling_.parts();
  }

 private:
  struct Offer {
    Gain gain;
    std::int64_t age;
    VertexId vertex;

    friend auto operator<=>(const Offer&, const Offer&) = default;
  };

  [[nodiscard]] bool taken(VertexId v) const { return filling_.parts()[v] != kNoPart; }

  // A vertex's gain only rises, so its newest offer surfaces first.
  VertexId best_neighbour() {
    while (!neighbours_.empty() && taken(neighbours_.top().vertex)) neighbours_.pop();
    return neighbours_.empty() ? kNoVertex : neighbours_.top().vertex;
  }

  // Next to the oldest part, so that no pocket is left behind; else at the far end of a component.
  // What it returns must be taken before the next call.
  VertexId corner() {
    while (!touched_.empty() && taken(touched_.front())) touched_.pop();
    if (!touched_.empty()) return touched_.front();
    while (taken(next_unseen_)) next_unseen_ = (next_unseen_ + 1) % graph_.vertex_count();
    std::vector<VertexId> reached{next_unseen_};
    pull_[next_unseen_] = 1;
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const auto link : graph_.neighbours(reached[i])) {
        if (std::exchange(pull_[link.to], 1) == 0) reached.push_back(link.to);
      }
    }
    return reached.back();
  }

  void take(VertexId v) {
    filling_.add(v);
    for (const auto [u, weight] : graph_.neighbours(v)) {
      if (taken(u)) continue;
      if (pulled_by_[u] == kNoPart) touched_.push(u);
      if (std::exchange(pulled_by_[u], filling_.part()) != filling_.part()) pull_[u] = 0;
      pull_[u] += weight;
      free_[u] -= weight;
      neighbours_.push({pull_[u] - free_[u], --clock_, u});
    }
  }

  const WeightedGraph& graph_;
  Filling filling_;
  std::vector<Gain> free_;  // the weight of edges to vertices that have no part
  std::vector<Gain> pull_;  // and to the part that has touched it last
  std::vector<PartId> pulled_by_;
  std::priority_queue<Offer> neighbours_;
  std::queue<VertexId> touched_;
  VertexId next_unseen_;
  std::int64_t clock_ = 0;
};

}  // namespace

Assignment grow_greedily(const PartitionTask& task) { return Growth(task).run(); }

}  // namespace wavecut
