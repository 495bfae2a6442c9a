// The arrays of a breadth-first search, written into a walk's beats as they change.
#pragma once

#include "core/walk/walk.hpp"

namespace wavecut {

// The queue keeps every vertex that was ever found; the frontier is a stretch of it.
class SearchTeller {
 public:
  // Makes the first beat.
  SearchTeller(const Graph& graph, const Sources& sources, Direction direction,
               std::span<const std::string_view> code);

  // Makes a beat on which the vertices found so far become the frontier. False if there are none;
  // that beat is then the last.
  bool next_level(std::span<const Direction> schedule, std::span<const std::string_view> code);
  Beat& tell(std::size_t line, std::string caption, VertexId vertex = kNoVertex);
  // On the last beat.
  void settle(VertexId v, VertexId parent);

  [[nodiscard]] Level level() const { return level_; }
  [[nodiscard]] Level level_of(VertexId v) const { return levels_[v]; }
  [[nodiscard]] std::vector<VertexId> frontier() const;

  Walk walk;

 private:
  std::vector<Level> levels_;
  std::vector<VertexId> parents_;
  std::vector<VertexId> queue_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  Level level_ = kUnreached;  // so that the one after it is 0
  Direction direction_;
  std::span<const std::string_view> code_;
};

}  // namespace wavecut
