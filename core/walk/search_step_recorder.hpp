// The arrays of a breadth-first search, written into a walk's steps as they change.
#pragma once

#include "core/walk/walk.hpp"

namespace wavecut {

// The queue keeps every vertex that was ever found; the frontier is a stretch of it.
class SearchStepRecorder {
 public:
  // Makes the first step.
  SearchStepRecorder(const Graph& graph, const Sources& sources, Direction direction,
                     std::span<const std::string_view> code);

  // Makes a step on which the vertices found so far become the frontier. False if there are none;
  // that step is then the last.
  bool next_level(std::span<const Direction> schedule, std::span<const std::string_view> code);
  WalkStep& record(std::size_t line, std::string caption, VertexId vertex = kNoVertex);
  // On the last step.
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
