#include "core/walk/walk.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace wavecut {

WalkState Walk::state_at(std::size_t beat) const {
  WalkState state{{shelves.size(), std::vector<Cell>(vertex_count)},
                  std::vector<Visit>(vertex_count)};
  for (const Beat& earlier : std::span(beats).first(beat + 1)) {
    for (const auto& [shelf, index, value] : earlier.writes) state.cells[shelf][index] = value;
    for (const auto& [vertex, visit] : earlier.visits) state.visits[vertex] = visit;
  }
  return state;
}

Beat& Walk::add(Beat beat) {
  constexpr std::size_t kMostBeats = 100000;
  if (beats.size() == kMostBeats)
    throw Error("this takes more than {} steps, too many to follow", grouped(kMostBeats));
  return beats.emplace_back(std::move(beat));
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
