// Our own method. The device's annealer takes the plain problem, and the host's all others.
#include "core/partition/kway/evolution.hpp"
#include "core/partition/kway/first_split.hpp"
#include "core/partition/kway/solve.hpp"
#include "core/threads.hpp"
#include "engine/partition/multilevel_recorder.hpp"
#include "engine/partitioners/multilevel_effort.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

class MultilevelRun {
 public:
  explicit MultilevelRun(const PartitionRequest& request)
      : request_(request),
        settings_(request.settings),
        graph_(request.problem.on_device()),
        imbalances_(imbalance_goals(settings_, graph_)),
        plan_{.seed = static_cast<std::uint32_t>(settings_.seed),
              .tries = static_cast<unsigned>(settings_.tries),
              .preset = preset_of(settings_),
              .connected = settings_.contiguous,
              .skewed = is_skewed(graph_)} {
    if (request.record == nullptr) return;
    if (settings_.seconds > 0)
      throw Error("a run with a time limit is never the same twice, so its steps cannot be shown");
    recorder_.emplace(*request.record, graph_,
                      [this](const kway::Parts& parts) { return measure(parts); });
  }

  PartitionerResult run() && {
    if (settings_.start && settings_.afresh == 0) {
      parts_ = settings_.start->parts;
      if (settings_.fixed) kway::place_fixed(instance(), settings_.k, parts_);
    } else {
      suits_device() ? run_on_device() : run_on_host();
      evolve();
    }
    if (recorder_) recorder_->finish(parts_);
    return {outcome_of(std::move(parts_)), std::move(on_device_)};
  }

 private:
  static Preset preset_of(const PartitionSettings& settings) {
    if (settings.preset == presets::kFast) return Preset::kFast;
    return settings.preset == presets::kQuality ? Preset::kQuality : Preset::kDefault;
  }

  [[nodiscard]] bool counts_nodes() const {
    return settings_.nodes > 1 && settings_.nodes < settings_.k;
  }

  // With fewer, or with too little work for them, the host's annealer gets more out of a short
  // time.
  [[nodiscard]] bool has_many_threads() const {
    constexpr int kManyCores = 8;
    constexpr EdgeId kManyEntries = 1'000'000;
    return graph_.device().backend() == Backend::kCuda ||
           (most_threads() >= kManyCores && graph_.edges.entry_count() >= kManyEntries);
  }

  [[nodiscard]] bool suits_device() const {
    if (plan_.preset == Preset::kFast && !has_many_threads()) return false;
    if (settings_.contiguous && (plan_.skewed || request_.engine.component_count() > 1))
      return false;
    return is_plain();
  }

  // Only the cut counts, under one upper limit a part.
  [[nodiscard]] bool is_plain() const {
    return graph_.constraints == 1 && !settings_.fixed && !settings_.start &&
           settings_.least == 0 && settings_.objective == Objective::kCut &&
           !settings_.few_neighbours && (!counts_nodes() || settings_.node_cost == 1);
  }

  [[nodiscard]] PartitionOutcome outcome_of(std::vector<PartId> parts) const {
    return {{settings_.k, std::move(parts), request_.machine}, watch_.ms() - waited_ms_};
  }

  void with_hierarchy(const std::function<void(Hierarchy&, const Quotas&)>& use) {
    const Stopwatch watch;
    const double ms = request_.problem.with_hierarchy(plan_.seed, [&](Hierarchy& hierarchy) {
      use(hierarchy,
          share_out(hierarchy[0].total_weight, settings_.k, request_.machine, imbalances_[0]));
    });
    waited_ms_ += watch.ms() - ms;
  }

  const kway::Instance& instance() {
    if (instance_) return *instance_;
    instance_ = kway::instance_of(request_.problem.graph(), settings_.objective != Objective::kCut);
    if (settings_.fixed) instance_->fixed = *settings_.fixed;
    if (settings_.start) instance_->homes = settings_.start->parts;
    goals_ = {.k = settings_.k,
              .bounds = kway::bounds_for(*instance_, settings_.k, request_.machine, imbalances_,
                                         settings_.least),
              .node_starts = request_.machine.node_starts(settings_.k),
              .objective = settings_.objective,
              .connected = settings_.contiguous,
              .few_neighbours = settings_.few_neighbours,
              .node_cost = counts_nodes() ? settings_.node_cost : 1};
    if (settings_.start) goals_.migration_cost = kway::migration_cost(*instance_, settings_.afresh);
    return *instance_;
  }

  kway::Context context() {
    const kway::Instance& made = instance();
    return {made, goals_, effort_for(plan_.preset, made, goals_), request_.progress};
  }

  // The instance's own edge weights may stand for volumes.
  StepScores measure(const kway::Parts& parts) {
    const Graph& graph = request_.problem.graph();
    StepScores scores;
    for (VertexId v = 0; v < parts.size(); ++v) {
      for (EdgeId e = graph.edges.offsets[v]; e < graph.edges.offsets[v + 1]; ++e) {
        if (parts[graph.edges.targets[e]] < parts[v]) scores.cut += graph.edge_weight(e);
      }
    }
    scores.balance = kway::State(instance(), goals_, parts).balance();
    return scores;
  }

  void take(std::vector<PartId> parts) {
    parts_ = std::move(parts);
    on_device_ = {};
  }

  void run_on_device() {
    bool balanced = true;
    with_hierarchy([&](Hierarchy& hierarchy, const Quotas& quotas) {
      on_device_ = partition_multilevel(
          hierarchy, quotas, plan_, request_.progress,
          recorder_ ? recorder_->observe(hierarchy, quotas, request_.progress) : Observer());
      // With unit weights it misses only to keep parts connected.
      if (plan_.connected || !graph_.vertex_weights.empty())
        balanced = quotas.excess(weigh_parts(hierarchy[0], on_device_, settings_.k)) == 0;
    });
    const Stopwatch download;
    parts_ = on_device_.download();
    waited_ms_ += download.ms();
    if (balanced) return;
    request_.progress.begin("Balancing");
    Random random(plan_.seed);
    kway::Solution best = kway::rebalance(context(), random, parts_);
    if (best.merit.violation > 0 ||
        best.merit.cost > kway::evaluate(context(), parts_).merit.cost) {
      kway::Solution other = kway::solve(context(), random);
      if (other.merit < best.merit) best = std::move(other);
    }
    take(std::move(best.parts));
  }

  void run_on_host() {
    request_.progress.begin("Partitioning");
    kway::Context observed = context();
    const kway::Observer observer = recorder_ ? recorder_->observe_host() : kway::Observer();
    if (recorder_) observed.observer = &observer;
    parts_ = kway::best_of(observed, plan_.seed,
                           plan_.tries * runs_a_try(plan_.preset, instance(), goals_))
                 .parts;
    if (!is_plain() || settings_.k == 1) return;
    if (plan_.connected && !plan_.skewed) shift_on_device();
    if (!plan_.skewed || plan_.connected) return;
    with_hierarchy([&](Hierarchy& hierarchy, const Quotas& quotas) {
      take(try_core_first(hierarchy, quotas, plan_, {graph_.device(), parts_}, request_.progress)
               .download());
    });
  }

  // Where connected parts have hardly any room, the last few vertices must be handed on from part
  // to part.
  void shift_on_device() {
    constexpr WeightSum kMostAPart = 10;  // mean vertices too many
    const kway::Merit before = kway::evaluate(context(), parts_).merit;
    if (before.violation == 0) return;
    with_hierarchy([&](Hierarchy& hierarchy, const Quotas& quotas) {
      Parts given(graph_.device(), parts_);
      const auto excess =
          static_cast<double>(quotas.excess(weigh_parts(hierarchy[0], given, settings_.k)));
      if (excess > static_cast<double>(kMostAPart * settings_.k) * hierarchy[0].mean_weight())
        return;
      kway::Parts shifted =
          connect_and_balance(hierarchy, quotas, std::move(given), request_.progress).download();
      if (kway::evaluate(context(), shifted).merit < before) take(std::move(shifted));
    });
  }

  void evolve() {
    const kway::Budget budget{
        work_to_evolve(plan_.preset, graph_.edges.entry_count()),
        settings_.seconds > 0 ? std::max(1000 * settings_.seconds - watch_.ms(), 1e-6) : 0};
    if (settings_.k == 1 || (budget.work == 0 && budget.ms == 0)) return;
    request_.progress.begin("Looking for a better partition");
    kway::Merit told{HUGE_VAL, 0};
    take(kway::evolve({instance(), goals_, kEffortAChild, request_.progress}, parts_, budget,
                      plan_.seed,
                      [&](const kway::Solution& best, double spent) {
                        if (request_.on_better && best.merit < told)
                          request_.on_better(outcome_of(best.parts));
                        told = best.merit;
                        request_.progress.advance(spent);
                      })
             .parts);
  }

  const PartitionRequest& request_;
  const PartitionSettings& settings_;
  const DeviceGraph& graph_;
  std::vector<double> imbalances_;
  MultilevelPlan plan_;
  std::optional<MultilevelRecorder> recorder_;
  Stopwatch watch_;
  double waited_ms_ = 0;  // for another caller, and for the result to cross the bus
  std::optional<kway::Instance> instance_;
  kway::Goals goals_;
  std::vector<PartId> parts_;
  Parts on_device_;  // the same, if they were made there
};

PartitionerResult run_multilevel(const PartitionRequest& request) {
  return MultilevelRun(request).run();
}

constexpr std::array<Contender, 3> kMultilevelContenders{
    {{presets::kFast}, {}, {presets::kQuality, 4'000'000}}};

}  // namespace

extern const Partitioner kMultilevelMethod{
    .name = methods::kMultilevel,
    .title = "Multilevel",
    .definition = "Ours: merges, splits, and anneals on the way back. It takes every constraint.",
    .run = run_multilevel,
    .options =
        "seed tries preset=fast preset=quality time objective=volume objective=max-volume "
        "contiguous few_neighbors least node_cost fixed",
    .can = {.show_steps = true, .balance_several_weights = true},
    .contenders = kMultilevelContenders};

extern const Partitioner kAdaptiveMethod{
    .name = methods::kAdaptive,
    .title = "Adaptive",
    .definition =
        "Repartitions by the multilevel method, with a price on every vertex that migrates.",
    .run = run_multilevel,
    .options =
        "start_method afresh seed tries preset=fast preset=quality time objective=volume "
        "objective=max-volume contiguous few_neighbors least node_cost fixed",
    .can = {.balance_several_weights = true}};

}  // namespace wavecut
