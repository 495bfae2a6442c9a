// A task with the numbers of one student's graph, and the check of an answer to it.
// assets/web/tasks.js makes the same checks in an exported page.
#pragma once

#include "app/model/lesson/formula.hpp"
#include "app/model/lesson/task.hpp"
#include "core/bfs/costs.hpp"
#include "core/graph/graph.hpp"

namespace wavecut {

class Engine;
class Viewport;

// Only the members of its task's kind count.
struct Answer {
  std::vector<std::string> vertices{};  // ids
  std::optional<double> number{};
  std::vector<PartId> parts{};
  std::optional<double> alpha{};
  std::optional<double> beta{};

  friend bool operator==(const Answer&, const Answer&) = default;
};

struct Feedback {
  bool right = false;
  std::string text;
};

struct Problem {
  Task task;
  std::shared_ptr<const Graph> graph;
  Answer start{};  // the parts or the thresholds that the page shows

  std::vector<std::string> wanted{};  // the ids to pick
  double number = 0;                  // the answer, or what a cut must stay below
  PartId parts = 0;
  WeightSum most_weight = 0;  // of a part
  CostTable costs{};

  // What counts as right, in a sentence.
  [[nodiscard]] std::string goal() const;
  [[nodiscard]] Feedback check(const Answer& answer) const;
  [[nodiscard]] Schedule schedule(const Answer& answer) const;
  [[nodiscard]] Weight weight_of(VertexId v) const {
    return weight_at(graph->vertex_weights, std::size_t{v} * graph->constraints);
  }
};

// That of the walk, in the Inside tab.
Level level_on_screen(const Viewport& viewport);

// `numbers` holds those that the task's formula names. Throws if the viewport cannot set the task.
Problem pose_problem(const Task& task, const Viewport& viewport, const Numbers& numbers);

// The best that Wavecut finds, which is not always right. `engine` has the problem's graph.
Answer solve_problem(const Problem& problem, Engine& engine, Progress& progress);

}  // namespace wavecut
