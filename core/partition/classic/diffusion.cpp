// Repartitioning by diffusion (Cybenko, 1989; Hu and Blake, 1999). Load flows between adjacent
// parts as heat would, and the boundary vertices that cost least carry it. It stops as soon as
// every part is within its limit, so that little migrates.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>
#include <utility>

#include "core/graph/components.hpp"
#include "core/partition/classic/gains.hpp"
#include "core/partition/classic/task.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

using Pairs = std::vector<std::pair<PartId, PartId>>;
using Vector = std::vector<double>;

// Over the mean of the parts that it can reach, since load flows no further.
Vector surpluses(const PartitionTask& task, const Gains& state, const Pairs& pairs) {
  DisjointSets sets(task.k());
  for (const auto& [a, b] : pairs) sets.unite(a, b);
  Vector weights(task.k());
  Vector targets(task.k());
  for (PartId part = 0; part < task.k(); ++part) {
    weights[sets.find(part)] += static_cast<double>(state.weight(part));
    targets[sets.find(part)] += task.quotas.targets[part];
  }
  Vector surplus(task.k());
  for (PartId part = 0; part < task.k(); ++part) {
    surplus[part] = static_cast<double>(state.weight(part)) -
                    task.quotas.targets[part] * weights[sets.find(part)] / targets[sets.find(part)];
  }
  return surplus;
}

// What diffusion would move in the end is the difference of these, by conjugate gradients.
Vector potentials(Vector residual, const Pairs& pairs) {
  const auto dot = [](const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  Vector x(residual.size());
  Vector direction = residual;
  double norm = dot(residual, residual);
  const double enough = std::max(1e-10 * norm, 1e-4);
  for (std::size_t iteration = 0; iteration < 2 * x.size() && norm > enough; ++iteration) {
    Vector image(x.size());
    for (const auto& [a, b] : pairs) {
      image[a] += direction[a] - direction[b];
      image[b] += direction[b] - direction[a];
    }
    const double length = norm / dot(direction, image);
    for (std::size_t i = 0; i < x.size(); ++i) {
      x[i] += length * direction[i];
      residual[i] -= length * image[i];
    }
    const double before = std::exchange(norm, dot(residual, residual));
    for (std::size_t i = 0; i < x.size(); ++i)
      direction[i] = residual[i] + norm / before * direction[i];
  }
  return x;
}

// From the highest potential down, so that a part has received before it gives.
std::vector<Flow> plan_flows(const PartitionTask& task, const Gains& state) {
  const Pairs pairs = state.adjacent_pairs();
  const Vector height = potentials(surpluses(task, state, pairs), pairs);
  std::vector<Flow> flows;
  for (auto [from, to] : pairs) {
    if (height[from] < height[to]) std::swap(from, to);
    if (height[from] - height[to] >= 0.5) flows.push_back({from, to, height[from] - height[to]});
  }
  std::ranges::stable_sort(flows, std::greater{},
                           [&](const Flow& flow) { return height[flow.from]; });
  return flows;
}

void carry(const PartitionTask& task, Gains& state, const Flow& flow,
           std::span<const VertexId> boundary) {
  // Among equals the oldest goes first, so the front advances evenly.
  std::priority_queue<std::tuple<Gain, std::int64_t, VertexId>> queue;
  std::int64_t clock = 0;
  const auto offer = [&](VertexId v) {
    const auto joins = [&](auto link) { return state.parts()[link.to] == flow.to; };
    if (state.parts()[v] == flow.from && std::ranges::any_of(task.graph.neighbours(v), joins))
      queue.emplace(state.toward(v, flow.to), --clock, v);
  };
  std::ranges::for_each(boundary, offer);
  for (double left = flow.weight; !queue.empty() && left > 0 && state.size(flow.from) > 1;) {
    const VertexId v = std::get<2>(queue.top());
    queue.pop();
    if (state.parts()[v] != flow.from || task.graph.weights[v] > 2 * left) continue;
    left -= task.graph.weights[v];
    state.move(v, flow.to);
    task.recorder.move(v, flow.to);
    for (const auto link : task.graph.neighbours(v)) offer(link.to);
  }
}

// Load cannot flow to a part that has no vertex, so each gets one from the fullest part.
void seed_empty_parts(const PartitionTask& task, Gains& state) {
  std::vector<std::vector<VertexId>> members(task.k());
  for (VertexId v = 0; v < task.graph.vertex_count(); ++v) members[state.parts()[v]].push_back(v);
  std::priority_queue<std::pair<std::size_t, PartId>> givers;
  for (PartId part = 0; part < task.k(); ++part) {
    if (state.size(part) > 1) givers.emplace(state.size(part), part);
  }
  for (PartId part = 0; part < task.k() && !givers.empty(); ++part) {
    if (state.size(part) > 0) continue;
    const auto [size, giver] = givers.top();
    givers.pop();
    state.move(members[giver].back(), part);
    task.recorder.move(members[giver].back(), part);
    members[giver].pop_back();
    if (state.size(giver) > 1) givers.emplace(size / 2, giver);
  }
}

// For what cannot flow, as to another component.
bool move_directly(const PartitionTask& task, Gains& state) {
  if (state.excess() == 0) return false;
  const std::vector<WeightSum>& limits = task.quotas.limits;
  std::priority_queue<std::pair<WeightSum, PartId>> receivers;
  const auto offer = [&](PartId part) {
    if (state.weight(part) < limits[part])
      receivers.emplace(limits[part] - state.weight(part), part);
  };
  for (PartId part = 0; part < task.k(); ++part) offer(part);
  std::vector<std::pair<Gain, VertexId>> by_hold(task.graph.vertex_count());
  for (VertexId v = 0; v < by_hold.size(); ++v) by_hold[v] = {-state.best_move(v).gain, v};
  std::ranges::sort(by_hold);
  const WeightSum excess = state.excess();
  for (const auto& [hold, v] : by_hold) {
    if (receivers.empty()) break;
    const PartId from = state.parts()[v];
    const auto [room, to] = receivers.top();
    const Weight weight = task.graph.weights[v];
    if (state.weight(from) <= limits[from] || weight == 0 || weight > room || state.size(from) == 1)
      continue;
    receivers.pop();
    state.move(v, to);
    task.recorder.move(v, to);
    offer(to);
  }
  return state.excess() < excess;
}

}  // namespace

Assignment diffuse_load(const PartitionTask& task, Assignment parts) {
  constexpr unsigned kGradualRounds = 12;
  constexpr unsigned kMostRounds = 30;
  Gains state(task.graph, task.quotas, std::move(parts));
  seed_empty_parts(task, state);
  for (unsigned round = 0; round < kMostRounds && state.excess() > 0; ++round) {
    task.progress.advance(static_cast<double>(round) / kMostRounds);
    const std::vector<Flow> flows = plan_flows(task, state);
    std::vector<std::vector<VertexId>> boundaries(task.k());
    for (VertexId v = 0; v < task.graph.vertex_count(); ++v) {
      if (state.best_move(v).to != kNoPart) boundaries[state.parts()[v]].push_back(v);
    }
    const WeightSum excess = state.excess();
    const unsigned portions = round < kGradualRounds ? kGradualRounds - round : 1;
    for (const Flow& flow : flows)
      carry(task, state, {flow.from, flow.to, flow.weight / portions}, boundaries[flow.from]);
    if (task.recorder.recording() && !flows.empty()) {
      task.recorder
          .step(StepKind::kFlow,
                fmt::format("Round {}: load flows from heavy parts towards light ones. "
                            "The weight over the limits goes from {} to {}.",
                            round + 1, grouped(excess), grouped(state.excess())))
          .flows = flows;
    }
    if (portions == 1 && state.excess() >= excess) break;
  }
  if (move_directly(task, state) && task.recorder.recording())
    task.recorder.step(StepKind::kRepair, "What cannot flow goes straight to a part with room.");
  return state.parts();
}

}  // namespace wavecut
