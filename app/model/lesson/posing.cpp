#include "app/model/lesson/posing.hpp"

#include <fmt/ranges.h>

#include "app/model/viewport/viewport.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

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
    if (viewport.settings.view.inputs().search)
      throw Error(
          "its view sorts the vertices by level, which gives the answer away; use the layout");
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
  problem.part_count = partition.part_count;
  double total = 0;
  for (VertexId v = 0; v < partition.parts.size(); ++v) total += problem.weight_of(v);
  const double mean = total / problem.part_count;
  problem.most_weight = static_cast<WeightSum>(
      std::max(std::ceil(mean), std::floor(mean * (1 + problem.task.imbalance) + kRoundOff)));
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
  const auto pulled = [&](Level level) {
    return find_wasted_edges(resident(search.graph), *search.tree, level, Direction::kPull)
        .examined;
  };
  problem.costs.shape = search.run;
  for (Level i = 0; i < count; ++i) {
    problem.costs.levels.push_back(
        stored ? LevelCost{task.push_costs[i], task.pull_costs[i]}
               : LevelCost{static_cast<double>(search.run.levels[i].frontier_edges),
                           static_cast<double>(pulled(i))});
  }
  if (problem.costs.total_ms(problem.costs.best_schedule()) == 0)
    throw Error("its task has a search that costs nothing");
  problem.start.alpha = search.settings.plan.rule.alpha;
  problem.start.beta = search.settings.plan.rule.beta;
}

std::string fingerprint_of(const Problem& problem, const std::string& checksum) {
  std::string all = fmt::format("{} {} {:.9g} {:.9g} {}", checksum, fmt::join(problem.wanted, ","),
                                problem.number, problem.cut_below, problem.most_weight);
  for (const LevelCost& cost : problem.costs.levels)
    all += fmt::format(" {:.9g} {:.9g}", cost.push, cost.pull);
  std::uint64_t hash = 0;
  for (const unsigned char byte : all) hash = Random(hash, byte).next();
  return fmt::format("{:016x}", hash);
}

Answer best_thresholds(const Problem& problem) {
  std::vector<double> values;
  // As far as the window's sliders go.
  for (int tenth = -10; tenth <= 40; ++tenth)
    values.push_back(two_digits(std::pow(10, tenth / 10.0)));
  Answer best = problem.start;
  double least = problem.loss(best);
  for (const double alpha : values) {
    for (const double beta : values) {
      const Answer tried{.alpha = alpha, .beta = beta};
      if (const double loss = problem.loss(tried); loss < least) {
        best = tried;
        least = loss;
      }
    }
  }
  return best;
}

}  // namespace

Level level_on_screen(const Viewport& viewport) {
  return viewport.shows_walk() ? viewport.inside.current_step().level : viewport.search.level();
}

Problem pose_problem(const Task& task, const Viewport& viewport, const Numbers& numbers) {
  Problem problem{task, viewport.document().engine()->host().graph};
  if (const std::string* formula = task.formula()) {
    double& value = task.kind == TaskKind::kNumber ? problem.number : problem.cut_below;
    value = evaluate_formula(*formula, numbers);
    if (!std::isfinite(value)) throw Error("its task's {} gives no number", *formula);
  }
  if (task.kind == TaskKind::kNumber && task.within == 0 &&
      std::abs(problem.number - std::round(problem.number)) > kRoundOff)
    throw Error("its task's answer is not whole, so say how close an answer must be");
  if (task.kind == TaskKind::kPick) pose_pick(problem, viewport);
  if (task.kind == TaskKind::kPaint) pose_paint(problem, viewport);
  if (task.kind == TaskKind::kThresholds) pose_thresholds(problem, viewport);
  problem.fingerprint = fingerprint_of(problem, viewport.document().engine()->checksum());
  return problem;
}

Answer solve_problem(const Problem& problem, Engine& engine, Progress& progress) {
  if (problem.task.kind == TaskKind::kPick) return {.vertices = problem.wanted};
  if (problem.task.kind == TaskKind::kNumber) return {.number = problem.number};
  if (problem.task.kind == TaskKind::kThresholds) return best_thresholds(problem);
  PartitionSettings settings;
  settings.method = methods::kMultilevel;
  settings.k = problem.part_count;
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
