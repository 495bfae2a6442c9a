// An algorithm on a small graph, recorded one edge at a time: what it reads and writes, and why.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/bfs/run.hpp"
#include "core/graph/graph.hpp"

namespace wavecut {

inline constexpr VertexId kMostWalkedVertices = 2000;
inline constexpr EdgeId kMostWalkedEdges = 8000;

inline bool can_walk(const Graph& graph) {
  return graph.vertex_count() <= kMostWalkedVertices && graph.edge_count() <= kMostWalkedEdges;
}

// One of the algorithm's arrays.
struct WalkArray {
  std::string name;
  std::string_view definition;
  bool lists_vertices = false;  // as a queue does; otherwise it has a number for each vertex
};

enum class VisitState : std::uint8_t { kUnseen, kFound, kAtWork, kDone };

struct Visit {
  VisitState state = VisitState::kUnseen;
  VertexId parent = kNoVertex;
  unsigned worker = 0;
};

using Cell = std::optional<std::int64_t>;

struct WalkStep {
  std::span<const std::string_view> code;
  std::size_t line = 0;
  std::string caption;
  VertexId vertex = kNoVertex;  // in hand
  std::vector<Edge> read{};     // entries of the matrix, as row and column
  Level level = 0;
  Direction direction = Direction::kPush;
  std::string_view event{};  // a word for what is rare about it

  struct Write {
    std::size_t array;
    std::size_t index;
    Cell value;
  };
  std::vector<Write> writes{};
  std::vector<std::pair<VertexId, Visit>> visits{};
};

struct WalkState {
  std::vector<std::vector<Cell>> cells;  // of each array, one for each vertex
  std::vector<Visit> visits;
};

struct Walk {
  VertexId vertex_count = 0;
  std::vector<WalkArray> arrays{};
  std::vector<WalkStep> steps{};

  // When that step has ended.
  [[nodiscard]] WalkState state_at(std::size_t step) const;
  // The reference lasts until the next. Throws if the walk grows too long to follow.
  WalkStep& add(WalkStep step);
};

// Where an entry stands among all, if it is there.
std::optional<EdgeId> position_of(const Csr& rows, Edge entry);
// Its weight, or 1.
Weight value_of(const Graph& graph, Edge entry);

// In bytes, with 4 for each index and each value.
struct Footprint {
  std::uint64_t csr;
  std::uint64_t coo;
  std::uint64_t dense;
};

Footprint footprint_of(const Graph& graph);

// `schedule` has a direction for each level.
Walk walk_bfs(const Graph& graph, bool ignore_direction, const Sources& sources,
              std::span<const Direction> schedule);

// y = A x, where x runs 1, 2, 3, 1, 2, 3 and so on.
Walk walk_product(const Graph& graph);

}  // namespace wavecut
