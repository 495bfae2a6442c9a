#include "core/walk/search_step_recorder.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"

namespace wavecut {
namespace {

constexpr std::size_t kVisitedShelf = 0;
constexpr std::size_t kLevelShelf = 1;
constexpr std::size_t kQueueShelf = 2;

}  // namespace

SearchStepRecorder::SearchStepRecorder(const Graph& graph, const Sources& sources,
                                       Direction direction, std::span<const std::string_view> code)
    : walk{graph.vertex_count(),
           {{"visited", "The bitmap: one bit for each vertex."},
            {"level", "The distance from the source, in edges."},
            {"queue", "The vertices in the order found. The frontier is a stretch of it.", true}}},
      levels_(graph.vertex_count(), kUnreached),
      parents_(graph.vertex_count(), kNoVertex),
      direction_(direction),
      code_(code) {
  WalkStep& start = record(0, sources.size() == 1 ? fmt::format("The source, {}, is visited first.",
                                                                name_of(graph, sources.front()))
                                                  : "The sources are visited first.");
  start.level = 0;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) start.writes.push_back({kVisitedShelf, v, 0});
  for (const VertexId source : sources) {
    if (levels_[source] == kUnreached) settle(source, kNoVertex);
  }
}

WalkStep& SearchStepRecorder::record(std::size_t line, std::string caption, VertexId vertex) {
  return walk.add({code_, line, std::move(caption), vertex, {}, level_, direction_});
}

void SearchStepRecorder::settle(VertexId v, VertexId parent) {
  levels_[v] = level_ + 1;
  parents_[v] = parent;
  WalkStep& step = walk.steps.back();
  step.writes.insert(
      step.writes.end(),
      {{kVisitedShelf, v, 1}, {kLevelShelf, v, levels_[v]}, {kQueueShelf, queue_.size(), v}});
  step.visits.push_back({v, {VisitState::kFound, parent}});
  queue_.push_back(v);
}

std::vector<VertexId> SearchStepRecorder::frontier() const {
  const auto stretch = std::span(queue_).subspan(begin_, end_ - begin_);
  return {stretch.begin(), stretch.end()};
}

bool SearchStepRecorder::next_level(std::span<const Direction> schedule,
                                    std::span<const std::string_view> code) {
  const std::vector<VertexId> done = frontier();
  begin_ = std::exchange(end_, queue_.size());
  const bool goes_on = begin_ < end_;
  if (goes_on) {
    direction_ = schedule[++level_];
    code_ = code;
  }
  WalkStep& step = record(
      1, goes_on ? fmt::format("Level {} has {} in its frontier. {}", level_,
                               counted(end_ - begin_, "vertex", "vertices"),
                               direction_ == Direction::kPush
                                   ? "Push: they look for unvisited neighbours."
                                   : "Pull: every unvisited vertex looks for a parent there.")
                 : fmt::format("Nothing new was found, so the search ends, with {} in {}.",
                               counted(queue_.size(), "vertex", "vertices"),
                               counted(level_ + 1, "level")));
  for (const VertexId v : done) step.visits.push_back({v, {VisitState::kDone, parents_[v]}});
  for (const VertexId v : frontier())
    step.visits.push_back({v, {VisitState::kAtWork, parents_[v]}});
  return goes_on;
}

}  // namespace wavecut
