#include "app/model/document/partitions.hpp"

#include "app/scene/run_scene.hpp"
#include "core/io/files/save_file.hpp"
#include "engine/partitioners/partitioner.hpp"

namespace wavecut {
namespace {

// `shown` is the run that the graph stands in for, if it does.
PartitionEntry read_entry(Engine& engine, const std::filesystem::path& path, const RankRun* shown) {
  if (extension_of(path) != ".json")
    return {title_of_partition(path), load_partition(engine, path)};
  const ScenePartition read = partition_of_run(read_run_record(path), path, shown != nullptr);
  const RankRun& run = *read.runs.front();
  try {
    if (shown != nullptr
            ? run.arc_hash != shown->arc_hash || run.rank_count() != shown->rank_count()
            : read.outcome.partition.parts.empty())
      throw Error(
          "it is of another graph or number of ranks, or has no parts, so open it by itself");
    if (shown == nullptr) check_run_is_of(run, engine.graph(), read.outcome.partition.parts);
    return {.title = read.title,
            .scored = restore_partition(engine, read.outcome, {}, {}),
            .runs = read.runs};
  } catch (const Error& failure) {
    throw Error("{}: {}", path.string(), failure.what());
  }
}

}  // namespace

Partitions::Partitions(const std::shared_ptr<Engine>& engine, Jobs& jobs, Messages& messages)
    : engine_(engine),
      messages_(messages),
      maker_(jobs, JobKind::kPartition, [this] { cancel(); }),
      scorer_(jobs, JobKind::kScore) {}

void Partitions::replace(PartitionList all) {
  cancel();
  scorer_.cancel();
  resume();
  list = std::move(all);
  if (list.current()) settings_ = list.current()->settings.value_or(settings_);
}

void Partitions::forget_graph() {
  replace({});
  if (settings_.imbalance.size() > 1) settings_.imbalance.clear();
  settings_.shares.clear();
  settings_.cores.clear();
  settings_.keep.clear();
  settings_.start.reset();
  settings_.fixed.reset();
  settings_.hotspot.reset();
}

void Partitions::choose_quickest_method() {
  // Below this both answer at once, and METIS's result is the one that people know.
  constexpr VertexId kFewVertices = 10'000;
  if (method_chosen_) return;
  const bool ours = engine_->graph().vertex_count() >= kFewVertices;
  settings_.method = ours ? methods::kMultilevel : methods::kMetis;
  settings_.preset =
      ours && engine_->device().backend() == Backend::kCpu ? presets::kFast : presets::kDefault;
}

void Partitions::forget_layout() {
  if (!engine_->graph().coordinates.empty()) return;
  for (const PartitionList::Entry& entry : list.entries()) {
    if (entry->settings && cuts_positions(pruned(*entry->settings)))
      list.edit(entry).settings.reset();
  }
}

PartitionSettings Partitions::fitted(PartitionSettings settings) const {
  if (settings.partitioner().can.only_bisect) settings.set_cores({2});
  // A small graph limits k only for as long as it is open.
  const VertexId n = engine_->graph().vertex_count();
  if (settings.k > n) settings.cores.clear();
  settings.nodes = std::min(settings.nodes, n);
  if (settings.cores.empty())
    settings.k =
        std::min(ceil_div(settings.k, settings.nodes), n / settings.nodes) * settings.nodes;
  if (settings.partitioner().refines() && settings.start) {
    settings.k = settings.start->part_count;
    settings.nodes = settings.start->machine.nodes;
    settings.cores = settings.start->machine.cores;
  }
  if (settings.shares.size() > settings.k) settings.shares.resize(settings.k);
  // Vertices that are fixed in a part that is gone are free until it is back.
  const auto gone = [&](PartId part) { return part != kNoPart && part >= settings.k; };
  if (settings.fixed && std::ranges::any_of(*settings.fixed, gone)) {
    auto fixed = std::make_shared<std::vector<PartId>>(*settings.fixed);
    std::ranges::replace_if(*fixed, gone, kNoPart);
    settings.fixed = std::move(fixed);
  }
  return pruned(std::move(settings));
}

JobSlot::Job Partitions::make_job(const Placed& layout, double gesture) {
  // Like those of a drag, each result of a timed run replaces the one before.
  const PartitionSettings settings = fitted(settings_);
  const bool timed = settings.seconds > 0;
  if (timed && gesture == 0) gesture = --timed_runs_;
  best_so_far_ = std::make_shared<BestSoFar>();
  return [=, this, engine = engine_, best = best_so_far_,
          shown = list.scored()](Progress& progress) mutable {
    const auto on_better = [&](const Scored& scored) {
      shown = coloured_like(scored, shown);
      const std::scoped_lock lock(best->mutex);
      best->entry = PartitionEntry{describe(settings) + ", best so far", shown, {}, gesture};
    };
    const Scored made = make_partition(*engine, settings, progress, layout, nullptr,
                                       timed ? on_better : std::function<void(Scored)>());
    return [=, this, scored = coloured_like(made, shown)] {
      best_so_far_.reset();
      list.add({describe(settings), scored, settings, gesture});
    };
  };
}

void Partitions::make(const PartitionSettings& settings, const Placed& layout, double gesture) {
  messages_.clear();
  method_chosen_ |= settings.method != settings_.method || settings.preset != settings_.preset;
  settings_ = settings;
  resume();
  if (const auto known = list.find(fitted(settings)); known && gesture == 0) {
    cancel();
    return list.show(known);
  }
  // A quick job may finish, or a steady drag would cancel them all and show nothing.
  constexpr double kQuickMs = 150;
  const Progress* before = maker_.progress();
  if (gesture == 0 || gesture != gesture_ || (before != nullptr && before->elapsed_ms() > kQuickMs))
    cancel();
  gesture_ = gesture;
  next_ = make_job(layout, gesture);
  update();
}

void Partitions::adopt(const PartitionSettings& settings,
                       std::shared_ptr<const PartitionOutcome> outcome) {
  if (const auto known = list.find(settings)) return show(known);
  messages_.clear();
  cancel();
  maker_.start([this, settings, outcome = std::move(outcome), engine = engine_,
                shown = list.scored()](Progress& progress) {
    progress.begin("Scoring");
    return [this, settings,
            scored = coloured_like(restore_partition(*engine, *outcome, settings, {}), shown)] {
      list.add({describe(settings), scored, settings});
      settings_ = settings;
    };
  });
}

void Partitions::make_around_strokes() {
  const PartitionEntry& entry = *list.current();
  PartitionSettings settings = settings_;
  if (!settings.partitioner().takes("fixed") || settings.partitioner().refines()) {
    settings.method = methods::kMultilevel;
    settings.preset = presets::kDefault;
  }
  if (settings.k != entry.scored->metrics.part_count()) {
    settings.k = entry.scored->metrics.part_count();
    settings.nodes = 1;
    settings.cores.clear();
  }
  settings.fixed = std::make_shared<std::vector<PartId>>(entry.with_strokes_fixed(settings.fixed));
  make(settings);
}

void Partitions::mend() {
  const PartitionEntry& entry = *list.current();
  PartitionSettings settings =
      entry.settings.value_or(PartitionSettings{.keep = settings_.keep, .fixed = settings_.fixed});
  settings.method = methods::kMend;
  // That method would move fixed vertices.
  if (settings.fixed) {
    constexpr double kThrifty = 0.2;
    settings.method = methods::kAdaptive;
    settings.contiguous = true;
    settings.afresh = kThrifty;
    settings.preset = presets::kDefault;
    settings.seconds = 0;
  }
  const std::vector<double>& goals = entry.scored->imbalances;
  settings.imbalance = std::ranges::count(goals, kUsualImbalance) == std::ssize(goals)
                           ? std::vector<double>()
                           : goals;
  settings.hotspot = entry.scored->hotspot;
  settings.start = std::make_shared<Partition>(entry.partition());
  settings.start_title = entry.title;
  // The controls stay with the method that they had.
  const std::pair before(settings_, method_chosen_);
  make(settings);
  std::tie(settings_, method_chosen_) = before;
}

void Partitions::make_if_missing(const Placed& layout) {
  if (!list.current()) maker_.start_if_idle([&] { return make_job(layout, 0); });
}

void Partitions::load(const std::filesystem::path& path,
                      const std::function<void(const PartitionEntry&)>& then) {
  messages_.clear();
  cancel();
  part_file_ = path;
  maker_.start([this, path, then, engine = engine_, shown = list.scored(),
                run = list.run_without_graph(engine_->graph())](Progress& progress) {
    progress.begin("Reading the partition");
    PartitionEntry entry = read_entry(*engine, path, run.get());
    entry.scored = coloured_like(entry.scored, shown);
    return [=, this] {
      list.add(entry);
      part_file_.clear();
      // So that a partitioner's answer to the same question is one change away.
      settings_.k = entry.scored->metrics.part_count();
      settings_.nodes = 1;
      settings_.cores.clear();
      settings_.hotspot.reset();
      if (then) then(entry);
    };
  });
}

void Partitions::show(const PartitionList::Entry& entry) {
  cancel();
  settings_ = entry->settings.value_or(settings_);
  list.show(entry);
  resume_scoring();
}

JobSlot::Job Partitions::next_score() {
  for (const PartitionList::Entry& entry : list.entries()) {
    if (!entry->behind()) continue;
    return [this, entry, engine = engine_, original = entry->original,
            strokes = entry->strokes](Progress& progress) {
      progress.begin("Scoring");
      return [this, entry, scored = rescore(*engine, *original, strokes.moves()),
              revision = strokes.revision()] {
        list.edit(entry).scored = scored;
        list.edit(entry).scored_revision = revision;
        list.edit(entry).runs.clear();
      };
    };
  }
  return {};
}

void Partitions::update() {
  if (const std::shared_ptr<BestSoFar> best = best_so_far_) {
    const std::scoped_lock lock(best->mutex);
    if (best->entry) list.add(std::move(*best->entry));
    best->entry.reset();
  }
  maker_.start_if_idle([this] { return std::exchange(next_, {}); });
  scorer_.start_if_idle([this] { return next_score(); });
}

void Partitions::resume() {
  maker_.resume();
  scorer_.resume();
}

void Partitions::cancel() {
  maker_.cancel();
  best_so_far_.reset();
  next_ = {};
  part_file_.clear();
}

}  // namespace wavecut
