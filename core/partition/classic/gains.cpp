#include "core/partition/classic/gains.hpp"

#include <algorithm>
#include <set>

namespace wavecut {

Gains::Gains(const WeightedGraph& graph, const Quotas& quotas, std::vector<PartId> parts)
    : graph_(graph),
      quotas_(quotas),
      parts_(std::move(parts)),
      weights_(quotas.part_count()),
      sizes_(quotas.part_count()),
      pulls_(quotas.part_count()) {
  for (VertexId v = 0; v < parts_.size(); ++v) {
    weights_[parts_[v]] += graph.weights[v];
    ++sizes_[parts_[v]];
  }
  excess_ = quotas.excess(weights_);
}

WeightSum Gains::cut() const {
  WeightSum sum = 0;
  for (VertexId v = 0; v < parts_.size(); ++v) {
    for (const auto [u, weight] : graph_.neighbours(v)) sum += parts_[u] < parts_[v] ? weight : 0;
  }
  return sum;
}

Gain Gains::toward(VertexId v, PartId part) const {
  Gain gain = 0;
  for (const auto [u, weight] : graph_.neighbours(v)) {
    if (parts_[u] == part) gain += weight;
    if (parts_[u] == parts_[v]) gain -= weight;
  }
  return gain;
}

Gains::Best Gains::best_move(VertexId v) {
  Best best;
  for (const auto [u, weight] : graph_.neighbours(v)) {
    const Gain pull = pulls_[parts_[u]] += weight;
    if (parts_[u] != parts_[v] && (best.to == kNoPart || pull > best.gain))
      best = {parts_[u], pull};
  }
  best.gain -= pulls_[parts_[v]];
  for (const auto link : graph_.neighbours(v)) pulls_[parts_[link.to]] = 0;
  return best;
}

std::vector<std::pair<PartId, PartId>> Gains::adjacent_pairs() const {
  std::set<std::pair<PartId, PartId>> pairs;
  for (VertexId v = 0; v < parts_.size(); ++v) {
    for (const auto link : graph_.neighbours(v)) {
      if (parts_[v] < parts_[link.to]) pairs.emplace(parts_[v], parts_[link.to]);
    }
  }
  return {pairs.begin(), pairs.end()};
}

void Gains::move(VertexId v, PartId to) {
  const PartId from = parts_[v];
  const auto over = [&](PartId part) {
    return weights_[part] - std::min(weights_[part], quotas_.limits[part]);
  };
  excess_ -= over(from) + over(to);
  weights_[from] -= graph_.weights[v];
  weights_[to] += graph_.weights[v];
  excess_ += over(from) + over(to);
  --sizes_[from];
  ++sizes_[to];
  parts_[v] = to;
}

}  // namespace wavecut
