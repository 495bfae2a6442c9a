#include "core/walk/dfs_walk.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::array<std::string_view, 7> kSerialCode{
    "visit the source, and push it",  "while the stack is not empty:", "  u = the top of the stack",
    "  if u has no edge left: pop u", "  else v = u's next neighbour", "    if not visited[v]:",
    "      visit v, and push it",
};

constexpr std::array<std::string_view, 7> kStealingCode{
    "each worker pushes a start",      "in each round, every worker:",
    "  if its stack is empty:",        "    steals half of the longest",
    "  else if its top is done: pops", "  else tries the next neighbour",
    "    and pushes it, if it is new",
};

// The sources, and then each time the vertex that is farthest from all before it.
Sources spread_starts(const Csr& rows, const Sources& sources, unsigned workers) {
  Sources starts;
  for (const VertexId source : sources) {
    if (starts.size() < workers && std::ranges::count(starts, source) == 0)
      starts.push_back(source);
  }
  while (starts.size() < workers) {
    std::vector<bool> seen(rows.vertex_count());
    std::vector<VertexId> queue = starts;
    for (const VertexId start : starts) seen[start] = true;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const VertexId v : rows.neighbours(queue[i])) {
        if (!seen[v]) queue.push_back(v);
        seen[v] = true;
      }
    }
    if (queue.size() == starts.size()) break;
    starts.push_back(queue.back());
  }
  return starts;
}

class DepthFirst {
 public:
  DepthFirst(const Graph& graph, const Csr& rows, unsigned workers)
      : graph_(graph),
        rows_(rows),
        serial_(workers == 1),
        stacks_(workers),
        visits_(rows.vertex_count()),
        depths_(rows.vertex_count()),
        tried_(rows.vertex_count()) {
    walk_.vertex_count = rows.vertex_count();
    for (unsigned w = 0; w < workers; ++w) {
      walk_.arrays.push_back({serial_ ? "stack" : fmt::format("stack {}", w + 1),
                              "The vertices that still have edges to try. Its top is at the right.",
                              true});
    }
    walk_.arrays.push_back({"order", "The place in which each vertex was found."});
  }

  DfsWalk run(const Sources& starts) {
    begin(0).caption =
        serial_ ? fmt::format("The source, {}, goes on the stack.", name_of(graph_, starts.front()))
                : "Each worker starts in a different place.";
    for (unsigned w = 0; w < starts.size(); ++w) find(w, starts[w], kNoVertex);
    while (std::ranges::any_of(stacks_, [](const auto& stack) { return !stack.empty(); })) round();
    count_cross_edges();
    begin(1).caption = fmt::format("{} empty. The search reached {} in {}.",
                                   serial_ ? "The stack is" : "All stacks are",
                                   counted(figures_.reached, "vertex", "vertices"),
                                   counted(figures_.rounds, serial_ ? "step" : "round"));
    return {std::move(walk_), figures_};
  }

 private:
  WalkStep& begin(std::size_t line) {
    return walk_.add({serial_ ? kSerialCode : kStealingCode, line, {}});
  }
  WalkStep& step() { return walk_.steps.back(); }

  void push(unsigned worker, VertexId v) {
    step().writes.push_back({worker, stacks_[worker].size(), v});
    stacks_[worker].push_back(v);
  }

  VertexId pop(unsigned worker) {
    const VertexId v = stacks_[worker].back();
    stacks_[worker].pop_back();
    step().writes.push_back({worker, stacks_[worker].size(), {}});
    return v;
  }

  void find(unsigned worker, VertexId v, VertexId parent) {
    depths_[v] = parent == kNoVertex ? 0 : depths_[parent] + 1;
    figures_.depth = std::max(figures_.depth, depths_[v]);
    step().visits.emplace_back(v, visits_[v] = {VisitState::kAtWork, parent, worker});
    step().writes.push_back({stacks_.size(), v, ++figures_.reached});
    push(worker, v);
  }

  // Returns the line of the serial code that it took, and a sentence on that.
  std::pair<std::size_t, std::string> step(unsigned worker) {
    ++figures_.steps;
    const VertexId u = stacks_[worker].back();
    if (serial_) step().vertex = u;
    if (tried_[u] == rows_.degree(u)) {
      visits_[u].state = VisitState::kDone;
      step().visits.emplace_back(pop(worker), visits_[u]);
      return {3, fmt::format("{} has no edge left, so the search backs up.", name_of(graph_, u))};
    }
    const VertexId v = rows_.neighbours(u)[tried_[u]++];
    step().read.push_back({u, v});
    if (visits_[v].state != VisitState::kUnseen)
      return {5, fmt::format("{} is visited already.", name_of(graph_, v))};
    find(worker, v, u);
    return {6, fmt::format("{} is new, so the search goes there at once. {}'s other edges wait.",
                           name_of(graph_, v), name_of(graph_, u))};
  }

  // Says what it took, if anything.
  std::string steal(unsigned thief) {
    const auto victim = static_cast<unsigned>(
        std::ranges::max_element(stacks_, {}, &std::vector<VertexId>::size) - stacks_.begin());
    const std::vector<VertexId> stack = stacks_[victim];
    const std::size_t taken = stack.size() / 2;
    if (taken == 0) return {};
    while (!stacks_[victim].empty()) pop(victim);
    for (std::size_t i = 0; i < stack.size(); ++i) push(i < taken ? thief : victim, stack[i]);
    ++figures_.steals;
    return fmt::format("Worker {} has run dry, and steals {} from worker {}.", thief + 1,
                       counted(taken, "vertex", "vertices"), victim + 1);
  }

  void round() {
    ++figures_.rounds;
    WalkStep& round_step = begin(0);
    if (serial_) {
      std::tie(round_step.line, round_step.caption) = step(0);
      return;
    }
    const DfsFigures before = figures_;
    for (unsigned w = 0; w < stacks_.size(); ++w) {
      if (!stacks_[w].empty()) {
        step(w);
      } else if (std::string theft = steal(w); !theft.empty()) {
        round_step.caption = std::move(theft);
        round_step.event = "steal";
      }
    }
    const VertexId found = figures_.reached - before.reached;
    round_step.line =
        !round_step.caption.empty() ? 3 : (found > 0 ? 6 : (round_step.read.empty() ? 4 : 5));
    if (!round_step.caption.empty()) return;
    round_step.caption =
        fmt::format("{} of {} workers take a step, and find {}.", figures_.steps - before.steps,
                    stacks_.size(), counted(found, "new vertex", "new vertices"));
  }

  void count_cross_edges() {
    for (VertexId u = 0; u < rows_.vertex_count(); ++u) {
      for (const VertexId v : graph_.edges.neighbours(u)) {
        if (u > v || visits_[u].state == VisitState::kUnseen ||
            visits_[v].state == VisitState::kUnseen)
          continue;
        auto [high, low] = depths_[u] < depths_[v] ? std::pair(u, v) : std::pair(v, u);
        while (depths_[low] > depths_[high]) low = visits_[low].parent;
        figures_.cross_edges += low != high ? 1 : 0;
      }
    }
  }

  const Graph& graph_;
  const Csr& rows_;
  bool serial_;
  std::vector<std::vector<VertexId>> stacks_;
  std::vector<Visit> visits_;
  std::vector<VertexId> depths_;
  std::vector<VertexId> tried_;  // edges of each vertex
  Walk walk_;
  DfsFigures figures_;
};

}  // namespace

DfsWalk walk_dfs(const Graph& graph, bool ignore_direction, const Sources& sources,
                 unsigned workers) {
  const Csr& rows = graph.forward(ignore_direction);
  return DepthFirst(graph, rows, workers).run(spread_starts(rows, sources, workers));
}

}  // namespace wavecut
