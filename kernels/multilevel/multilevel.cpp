#include "kernels/multilevel/multilevel.hpp"

#include <algorithm>

#include "core/partition/bisection/first_split.hpp"
#include "core/partition/bisection/part_groups.hpp"
#include "core/random.hpp"
#include "kernels/partition/changes.hpp"

namespace wavecut {
namespace {

constexpr float kHeat = 1.5F;
constexpr float kFinestHeat = 1.1F;  // a mesh's border has its shape by then
constexpr float kGentleHeat = 0.4F;
constexpr unsigned kFewSteps = 30;

struct Effort {
  struct OfLevel {
    unsigned steps;
    double entries_a_step;  // a larger boundary gets fewer steps
  };
  unsigned bisections;  // tried at each node of the first split
  OfLevel coarse;
  OfLevel finest;
};

Effort effort_for(const MultilevelPlan& plan) {
  if (plan.preset == Preset::kFast) return {2, {12, 2.5e5}, {30, 1e6}};
  if (plan.preset == Preset::kQuality) return {16, {1000, 4e6}, {2400, 4e6}};
  return {4, {50, 1e6}, {120, 4e6}};
}

// Lower is better.
using Merit = std::pair<WeightSum, WeightSum>;
Merit merit_of(const LevelGraph& level, const Parts& parts, const Quotas& quotas) {
  return {quotas.excess(weigh_parts(level, parts, quotas.part_count())), cut_of(level, parts)};
}

class Run {
 public:
  Run(Hierarchy& hierarchy, const Quotas& quotas, const MultilevelPlan& plan, std::uint32_t seed,
      Progress& progress, const Observer& observer)
      : hierarchy_(hierarchy),
        quotas_(quotas),
        plan_(plan),
        effort_(effort_for(plan)),
        seed_(seed),
        progress_(progress),
        observer_(observer) {}

  Parts afresh() {
    descend_to(0);
    finish();
    return std::move(parts_);
  }

  Parts from_parts(Parts given) {
    constexpr unsigned kAttempts = 16;
    parts_ = std::move(given);
    finish_connected(kAttempts);
    return std::move(parts_);
  }

  // Merging scatters a dense core over all parts, and no single move gathers it again.
  Parts core_first(Parts found) {
    constexpr double kPromising = 1.25;
    parts_ = split_by_degree(graph(), quotas_);
    const WeightSum known = cut_of(graph(), found);
    if (static_cast<double>(cut_of(graph(), parts_)) > kPromising * static_cast<double>(known) ||
        std::ranges::min(weights()) == 0)
      return found;
    notify(Change::kCoreFirst);
    anneal(0, effort_.finest.steps);
    finish();
    return merit(parts_) < merit(found) ? std::move(parts_) : std::move(found);
  }

 private:
  [[nodiscard]] const LevelGraph& graph() const { return hierarchy_[level_]; }
  [[nodiscard]] Effort::OfLevel effort_here() const {
    return level_ == 0 ? effort_.finest : effort_.coarse;
  }
  [[nodiscard]] Merit merit(const Parts& parts) const { return merit_of(graph(), parts, quotas_); }
  [[nodiscard]] std::vector<WeightSum> weights() const {
    return weigh_parts(graph(), parts_, quotas_.part_count());
  }

  void descend_to(std::size_t finest) {
    level_ = std::max(hierarchy_.reach(quotas_.part_count(), progress_), finest);
    parts_ = {graph().device(), split()};
    notify(Change::kSplit);
    refine();
    while (level_ > finest) {
      parts_ = gather(parts_, hierarchy_[level_--].of_finer);
      notify(Change::kProject);
      refine();
    }
  }

  std::vector<PartId> split() {
    constexpr PartId kMostAtOnce = 256;
    const PartId k = quotas_.part_count();
    if (k <= kMostAtOnce || graph().vertex_count() < 2 * k)
      return first_split(download(graph()), quotas_, seed_, effort_.bisections, progress_);
    const PartGroups groups(quotas_);
    const Observer nobody;
    Run coarser(hierarchy_, groups.quotas(), plan_, scramble(seed_, k), progress_, nobody);
    coarser.descend_to(level_);
    return groups.split(download(graph()), coarser.parts_.download(), seed_,
                        ceil_div(effort_.bisections, 4U), progress_);
  }

  void notify(Change change) {
    progress_.advance(static_cast<double>(graph().vertex_count()) / hierarchy_[0].vertex_count() /
                      2);
    if (observer_) observer_(change, level_, parts_);
  }

  void anneal(float heat, unsigned steps) {
    const unsigned stretches = observer_ && steps > kFewSteps ? 5 : 1;
    wavecut::anneal(graph(), parts_, quotas_,
                    {steps, heat, scramble(seed_, ++runs_), effort_here().entries_a_step * steps,
                     stretches, [&] { notify(Change::kRefine); }, &progress_});
  }

  void rejoin() {
    if (plan_.connected && rejoin_strays(graph(), parts_, quotas_.part_count()))
      notify(Change::kRejoin);
  }

  bool balance(const Quotas& quotas) {
    if (!force_balance(graph(), parts_, quotas)) return false;
    notify(Change::kBalance);
    return true;
  }

  void refine() {
    rejoin();
    // Heat would break paths into more pieces than there is time to gather.
    const bool paths = is_mostly_paths(hierarchy_[0].entries, hierarchy_[0].vertex_count());
    const float heat = level_ == 0 && !plan_.skewed ? kFinestHeat : kHeat;
    anneal(paths ? kGentleHeat : heat, effort_here().steps);
    if (level_ == 0 || plan_.connected) return;
    // What could not flow away goes now, while it is a few lumps and not a scatter of vertices.
    Quotas loose = quotas_;
    for (WeightSum& limit : loose.limits)
      limit += static_cast<WeightSum>(4 * graph().mean_weight());
    balance(loose);
  }

  void finish() {
    if (plan_.connected) return finish_connected(2);
    for (unsigned attempt = 0; attempt < 2; ++attempt) {
      if (quotas_.excess(weights()) == 0) return;
      anneal(kGentleHeat, kFewSteps);
    }
    Parts unforced = parts_.clone();
    const double before = quotas_.balance(weights());
    if (!balance(quotas_)) return;
    anneal(0, kFewSteps);
    // Where the weights allow no better, scattering vertices only raises the cut.
    if (quotas_.excess(weights()) > 0 && quotas_.balance(weights()) >= before)
      parts_ = std::move(unforced);
  }

  // A round moves at most one vertex out of each part.
  void shift_connected() {
    const auto rounds =
        static_cast<unsigned>(std::clamp(3e7 / (graph().entries + 1), 30.0, 1000.0));
    bool any = false;
    for (unsigned round = 0; round < rounds && quotas_.excess(weights()) > 0; ++round) {
      progress_.check();
      const std::vector<Move> shifts =
          plan_shifts(find_safe_moves(graph(), parts_), weights(), quotas_);
      if (shifts.empty()) break;
      parts_ = with_moves({std::move(parts_)}, shifts);
      any = true;
    }
    if (any) notify(Change::kShift);
  }

  // Rejoining upsets the balance. What shifting cannot restore, annealing may, but it can split a
  // part again.
  void finish_connected(unsigned attempts) {
    Parts best;
    Merit best_merit{UINT64_MAX, 0};
    for (unsigned attempt = 0; attempt < attempts && best_merit.first > 0; ++attempt) {
      if (attempt > 0) anneal(kGentleHeat, kFewSteps);
      rejoin();
      shift_connected();
      if (const Merit reached = merit(parts_); reached < best_merit) {
        best = parts_.clone();
        best_merit = reached;
      }
    }
    parts_ = std::move(best);
  }

  Hierarchy& hierarchy_;
  const Quotas& quotas_;
  const MultilevelPlan& plan_;
  Effort effort_;
  std::uint32_t seed_;
  Progress& progress_;
  const Observer& observer_;
  std::size_t level_ = 0;
  Parts parts_;
  std::uint32_t runs_ = 0;
};

}  // namespace

Parts connect_and_balance(Hierarchy& hierarchy, const Quotas& quotas, Parts parts,
                          Progress& progress) {
  return Run(hierarchy, quotas, {.connected = true}, 0, progress, {}).from_parts(std::move(parts));
}

Parts try_core_first(Hierarchy& hierarchy, const Quotas& quotas, const MultilevelPlan& plan,
                     Parts found, Progress& progress) {
  return Run(hierarchy, quotas, plan, plan.seed, progress, {}).core_first(std::move(found));
}

Parts partition_multilevel(Hierarchy& hierarchy, const Quotas& quotas, const MultilevelPlan& plan,
                           Progress& progress, const Observer& observer) {
  const LevelGraph& graph = hierarchy[0];
  if (quotas.part_count() == 1) return Parts::filled(graph.device(), graph.vertex_count(), 0);
  progress.begin("Coarsening");
  hierarchy.reach(quotas.part_count(), progress);
  progress.begin("Refining");
  const auto attempt = [&](unsigned number, const Observer& notified) {
    Run run(hierarchy, quotas, plan, scramble(plan.seed, number), progress, notified);
    Parts parts = run.afresh();
    return plan.skewed && !plan.connected ? run.core_first(std::move(parts)) : std::move(parts);
  };
  // On a small graph the first split decides much, and another costs little.
  const unsigned tries =
      std::max(plan.tries,
               plan.preset == Preset::kQuality ? std::min(400'000 / (graph.entries + 1), 4U) : 1);
  if (tries == 1) return attempt(0, observer);
  Parts best;
  unsigned winner = 0;
  for (unsigned number = 0; number < tries; ++number) {
    Parts parts = attempt(number, {});
    if (number > 0 && merit_of(graph, parts, quotas) >= merit_of(graph, best, quotas)) continue;
    best = std::move(parts);
    winner = number;
  }
  return observer ? attempt(winner, observer) : std::move(best);
}

}  // namespace wavecut
