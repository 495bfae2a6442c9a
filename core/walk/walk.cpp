#include "core/walk/walk.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace wavecut {

WalkState Walk::state_at(std::size_t step) const {
  WalkState state{{arrays.size(), std::vector<Cell>(vertex_count)},
                  std::vector<Visit>(vertex_count)};
  for (const WalkStep& earlier : std::span(steps).first(step + 1)) {
    for (const auto& [array, index, value] : earlier.writes) state.cells[array][index] = value;
    for (const auto& [vertex, visit] : earlier.visits) state.visits[vertex] = visit;
  }
  return state;
}

WalkStep& Walk::add(WalkStep step) {
  constexpr std::size_t kMostBeats = 100000;
  if (steps.size() == kMostBeats)
    throw Error("this takes more than {} steps, too many to follow", grouped(kMostBeats));
  return steps.emplace_back(std::move(step));
}

std::optional<EdgeId> position_of(const Csr& rows, Edge entry) {
  const auto row = rows.neighbours(entry.tail);
  const auto found = std::ranges::find(row, entry.head);
  if (found == row.end()) return std::nullopt;
  return rows.offsets[entry.tail] + (found - row.begin());
}

Weight value_of(const Graph& graph, Edge entry) {
  const auto position = graph.edge_weights.empty() ? std::nullopt : position_of(graph.edges, entry);
  return position ? graph.edge_weights[*position] : 1;
}

Footprint footprint_of(const Graph& graph) {
  const std::uint64_t n = graph.vertex_count();
  const EdgeId entries = graph.forward().entry_count();
  return {4 * (n + 1) + 8 * entries, 12 * entries, 4 * n * n};
}

}  // namespace wavecut
