#include "app/model/lesson/problem.hpp"

#include <numeric>
#include <set>

#include "app/model/viewport/viewport.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// So that a tolerance of 0.1 takes what was typed as 0.1 more.
constexpr double kRoundOff = 1e-9;

const Search& search_shown(const Viewport& viewport) {
  if ((!viewport.shows_search() && !viewport.uses(InsideTool::kSearch)) || viewport.shows_parts())
    throw Error("its task needs a breadth-first search on screen");
  return *viewport.document().searcher.result();
}

const Partition& partition_shown(const Viewport& viewport) {
  if (!viewport.shows_parts() || viewport.timeline() != nullptr)
    throw Error("its task needs a finished partition on screen");
  return viewport.parts.current()->outcome.partition;
}

void check_clickable(const Viewport& viewport) {
  const Graph& graph = viewport.document().graph();
  if (!can_walk(graph))
    throw Error("a graph to click on may have up to {} vertices and {} edges",
                grouped(kMostWalkedVertices), grouped(kMostWalkedEdges));
  if (viewport.settings.view.kind == views::kMatrix || viewport.settings.view.both_directions ||
      viewport.uses(Tool::kCompare) || graph.nets || !viewport.settings.appearance.filter.empty())
    throw Error("its task needs a single picture of all vertices and edges");
}

std::function<bool(VertexId)> membership_in(PickedSet set, const Viewport& viewport) {
  if (set == PickedSet::kNextFrontier) {
    const std::vector<Level> levels = search_shown(viewport).tree->levels.download();
    const Level level = level_on_screen(viewport);
    return [=](VertexId v) { return levels[v] == level + 1; };
  }
  const std::vector<PartId>& parts = partition_shown(viewport).parts;
  const PartId selected = viewport.parts.selection.selected();
  if (set == PickedSet::kGhosts && selected == kNoPart)
    throw Error("its task asks for a part's ghosts, and no part is selected");
  return [=, &edges = viewport.document().graph().edges](VertexId v) {
    return std::ranges::any_of(edges.neighbours(v), [&](VertexId u) {
      return parts[u] != parts[v] && (set == PickedSet::kBoundary || parts[u] == selected);
    });
  };
}

void pose_pick(Problem& problem, const Viewport& viewport) {
  check_clickable(viewport);
  const auto belongs = membership_in(problem.task.set, viewport);
  for (VertexId v = 0; v < problem.graph->vertex_count(); ++v) {
    if (belongs(v)) problem.wanted.push_back(problem.graph->ids[v]);
  }
  if (problem.wanted.empty()) throw Error("its task has no vertex to pick");
}

void pose_paint(Problem& problem, const Viewport& viewport) {
  check_clickable(viewport);
  const Partition& partition = partition_shown(viewport);
  if (partition.part_count < 2) throw Error("its task needs at least two parts to paint with");
  problem.start.parts = partition.parts;
  problem.parts = partition.part_count;
  double total = 0;
  for (VertexId v = 0; v < partition.parts.size(); ++v) total += problem.weight_of(v);
  const double mean = total / problem.parts;
  problem.most_weight = static_cast<WeightSum>(
      std::max(std::ceil(mean), std::floor(mean * (1 + problem.task.imbalance) + kRoundOff)));
}

// Counted here, in the file's order, so that it is the same with any kernel on any device.
double edges_pulled(const Csr& incoming, const std::vector<Level>& levels, Level level) {
  EdgeId examined = 0;
  for (VertexId v = 0; v < levels.size(); ++v) {
    if (levels[v] <= level) continue;
    const auto row = incoming.neighbours(v);
    const auto parent = std::ranges::find(row, level, [&](VertexId u) { return levels[u]; });
    examined += parent == row.end() ? row.size() : parent - row.begin() + 1;
  }
  return static_cast<double>(examined);
}

void pose_thresholds(Problem& problem, const Viewport& viewport) {
  constexpr std::size_t kMostLevels = 100;
  const Search& search = search_shown(viewport);
  const Task& task = problem.task;
  const std::size_t count = search.run.levels.size();
  if (count > kMostLevels)
    throw Error("a search to tune may have up to {} levels, and this has {}", kMostLevels,
                grouped(count));
  const bool stored = !task.push_costs.empty() || !task.pull_costs.empty();
  if (stored && (task.push_costs.size() != count || task.pull_costs.size() != count))
    throw Error("its task needs a cost of push and of pull for each of {}",
                counted(count, "level"));
  const Graph& graph = *problem.graph;
  const Csr& incoming =
      graph.directed() && !search.settings.setup.ignore_direction ? graph.in : graph.edges;
  const std::vector<Level> levels = search.tree->levels.download();
  problem.costs.shape = search.run;
  for (Level i = 0; i < count; ++i) {
    problem.costs.levels.push_back(
        stored ? LevelCost{task.push_costs[i], task.pull_costs[i]}
               : LevelCost{static_cast<double>(search.run.levels[i].frontier_edges),
                           edges_pulled(incoming, levels, i)});
  }
  if (problem.costs.total_ms(problem.costs.best_schedule()) == 0)
    throw Error("its task has a search that costs nothing");
  problem.start.alpha = search.settings.plan.rule.alpha;
  problem.start.beta = search.settings.plan.rule.beta;
}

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
  if (!answer.number) return {false, "Type a number."};
  const bool right = std::abs(*answer.number - problem.number) <= problem.task.within + kRoundOff;
  return {right, right ? "Right." : "Not yet."};
}

Feedback check_paint(const Problem& problem, const Answer& answer) {
  const Graph& graph = *problem.graph;
  const std::vector<PartId>& parts = answer.parts;
  if (parts.size() != graph.vertex_count() || std::ranges::max(parts) >= problem.parts)
    return {false, "These parts do not fit the graph."};
  std::vector<WeightSum> weights(problem.parts);
  WeightSum cut = 0;
  for (VertexId v = 0; v < parts.size(); ++v) {
    weights[parts[v]] += problem.weight_of(v);
    for (EdgeId e = graph.edges.offsets[v]; e < graph.edges.offsets[v + 1]; ++e)
      cut += parts[graph.edges.targets[e]] < parts[v] ? graph.edge_weight(e) : 0;
  }
  const WeightSum largest = std::ranges::max(weights);
  const bool right = static_cast<double>(cut) < problem.number && largest <= problem.most_weight;
  return {right, fmt::format("{}: the cut is {}, and the largest part has {}.",
                             right ? "Right" : "Not yet", grouped(cut), grouped(largest))};
}

double loss_of(const Problem& problem, const Answer& answer) {
  const CostTable& costs = problem.costs;
  return costs.total_ms(problem.schedule(answer)) / costs.total_ms(costs.best_schedule()) - 1;
}

Feedback check_thresholds(const Problem& problem, const Answer& answer) {
  if (!answer.alpha || !answer.beta) return {false, "Give both thresholds."};
  const double loss = loss_of(problem, answer);
  const bool right = loss < problem.task.loss;
  return {right, fmt::format("{}: these lose {:.1f}%.", right ? "Right" : "Not yet", 100 * loss)};
}

Answer best_thresholds(const Problem& problem) {
  std::vector<double> values;
  for (int tenth = -20; tenth <= 60; ++tenth)
    values.push_back(two_digits(std::pow(10, tenth / 10.0)));
  Answer best = problem.start;
  for (const double alpha : values) {
    for (const double beta : values) {
      const Answer tried{.alpha = alpha, .beta = beta};
      if (loss_of(problem, tried) < loss_of(problem, best)) best = tried;
    }
  }
  return best;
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
          std::ceil(number), grouped(most_weight));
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

Feedback Problem::check(const Answer& answer) const {
  constexpr std::array kChecks{check_pick, check_number, check_paint, check_thresholds};
  return kChecks[static_cast<std::size_t>(task.kind)](*this, answer);
}

Level level_on_screen(const Viewport& viewport) {
  return viewport.shows_walk() ? viewport.inside.current_step().level : viewport.search.level();
}

Problem pose_problem(const Task& task, const Viewport& viewport, const Numbers& numbers) {
  Problem problem{task, viewport.document().engine()->host().graph};
  if (const std::string* formula = task.formula()) {
    problem.number = evaluate_formula(*formula, numbers);
    if (!std::isfinite(problem.number)) throw Error("its task's {} gives no number", *formula);
  }
  if (task.kind == TaskKind::kNumber && task.within == 0 &&
      std::abs(problem.number - std::round(problem.number)) > kRoundOff)
    throw Error("its task's answer is not whole, so say how close an answer must be");
  if (task.kind == TaskKind::kPick) pose_pick(problem, viewport);
  if (task.kind == TaskKind::kPaint) pose_paint(problem, viewport);
  if (task.kind == TaskKind::kThresholds) pose_thresholds(problem, viewport);
  return problem;
}

Answer solve_problem(const Problem& problem, Engine& engine, Progress& progress) {
  if (problem.task.kind == TaskKind::kPick) return {.vertices = problem.wanted};
  if (problem.task.kind == TaskKind::kNumber) return {.number = problem.number};
  if (problem.task.kind == TaskKind::kThresholds) return best_thresholds(problem);
  PartitionSettings settings;
  settings.method = methods::kMultilevel;
  settings.k = problem.parts;
  settings.imbalance = {std::max(problem.task.imbalance, kLeastImbalance)};
  Answer best;
  constexpr int kTries = 16;
  for (int seed = 0; seed < kTries; ++seed) {
    settings.seed = seed;
    best.parts = make_partition(engine, settings, progress)->outcome.partition.parts;
    if (problem.check(best).right) break;
  }
  return best;
}

}  // namespace wavecut
