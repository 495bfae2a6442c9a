#include "app/model/lesson/problem.hpp"

#include <set>

#include "core/partition/scores/metrics.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

Feedback check_pick(const Problem& problem, const Answer& answer) {
  const std::set picked(answer.vertices.begin(), answer.vertices.end());
  const auto hits = static_cast<std::size_t>(std::ranges::count_if(
      problem.wanted, [&](const std::string& id) { return picked.contains(id); }));
  const std::size_t wrong = picked.size() - hits;
  const std::size_t missing = problem.wanted.size() - hits;
  if (wrong + missing == 0) return {true, "Right."};
  return {false, fmt::format("Not yet: {} right, {} wrong and {} missing.", hits, wrong, missing)};
}

Feedback check_number(const Problem& problem, const Answer& answer) {
  if (!answer.number) return {false, "Type a number, such as 1234.5."};
  const bool right = std::abs(*answer.number - problem.number) <= problem.task.within + kRoundOff;
  return {right, right ? "Right." : "Not yet."};
}

Feedback check_paint(const Problem& problem, const Answer& answer) {
  const Graph& graph = *problem.graph;
  const std::vector<PartId>& parts = answer.parts;
  if (parts.size() != graph.vertex_count() || std::ranges::max(parts) >= problem.part_count)
    return {false, "These parts do not fit the graph."};
  const PartitionMetrics metrics = serial_metrics(graph, {problem.part_count, parts});
  const WeightSum cut = metrics.edge_cut();
  WeightSum largest = 0;
  for (PartId part = 0; part < problem.part_count; ++part)
    largest = std::max(largest, metrics.weights(part)[0]);
  const bool right = static_cast<double>(cut) < problem.cut_below && largest <= problem.most_weight;
  return {right, fmt::format("{}: the cut is {}, and the largest part has {}.",
                             right ? "Right" : "Not yet", grouped(cut), grouped(largest))};
}

Feedback check_thresholds(const Problem& problem, const Answer& answer) {
  if (answer.alpha <= 0.0 || answer.beta <= 0.0) return {false, "Give both thresholds."};
  const double loss = problem.loss(answer);
  const bool right = loss < problem.task.loss;
  return {right, fmt::format("{}: these lose {:.1f}%.", right ? "Right" : "Not yet", 100 * loss)};
}

}  // namespace

std::string Problem::goal() const {
  switch (task.kind) {
    case TaskKind::kPick:
      return std::array{
          "Click each vertex of the next frontier.",
          "Click each vertex that has a neighbour in another part.",
          "Click each ghost of the selected part."}[static_cast<std::size_t>(task.set)];
    case TaskKind::kNumber:
      return task.within == 0 ? "Answer with a whole number."
                              : fmt::format("Answer with a number, to within {:g}.", task.within);
    case TaskKind::kPaint:
      return fmt::format(
          "Click or drag over vertices until the cut is below {:g}, and no part has more than {}.",
          std::ceil(cut_below), grouped(most_weight));
    case TaskKind::kThresholds:
      break;
  }
  return fmt::format("Lose under {:g}% against the best direction on every level.",
                     100 * task.loss);
}

Schedule Problem::schedule(const Answer& answer) const {
  Rule rule;
  rule.alpha = answer.alpha.value_or(rule.alpha);
  rule.beta = answer.beta.value_or(rule.beta);
  return costs.schedule({rule});
}

double Problem::loss(const Answer& answer) const {
  return costs.total_ms(schedule(answer)) / costs.total_ms(costs.best_schedule()) - 1;
}

Feedback Problem::check(const Answer& answer) const {
  constexpr std::array kChecks{check_pick, check_number, check_paint, check_thresholds};
  return kChecks[static_cast<std::size_t>(task.kind)](*this, answer);
}

}  // namespace wavecut
