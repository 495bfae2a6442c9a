// A task with the numbers of one student's graph, and the check of an answer to it.
// assets/web/checks.js makes the same checks in an exported page.
#pragma once

#include "app/model/lesson/task.hpp"
#include "core/bfs/costs.hpp"
#include "core/graph/graph.hpp"

namespace wavecut {

// So that a tolerance of 0.1 takes what was typed as 0.1 more.
inline constexpr double kRoundOff = 1e-9;

// Only the members of its task's kind count.
struct Answer {
  std::vector<std::string> vertices{};  // ids
  std::optional<double> number{};
  std::vector<PartId> parts{};
  std::optional<double> alpha{};
  std::optional<double> beta{};
  std::string fingerprint{};  // of the problem that it was given to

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
  double number = 0;
  double cut_below = 0;
  PartId part_count = 0;
  WeightSum most_weight = 0;  // of a part
  CostTable costs{};
  std::string fingerprint{};  // by which marking notices that a lesson has changed

  // What counts as right, in a sentence.
  [[nodiscard]] std::string goal() const;
  [[nodiscard]] Feedback check(const Answer& answer) const;
  [[nodiscard]] Schedule schedule(const Answer& answer) const;
  // Of thresholds, against the best direction on every level.
  [[nodiscard]] double loss(const Answer& answer) const;
  [[nodiscard]] Weight weight_of(VertexId v) const {
    return weight_at(graph->vertex_weights, std::size_t{v} * graph->constraints);
  }
};

}  // namespace wavecut
