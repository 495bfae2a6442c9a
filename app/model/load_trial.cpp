#include "app/model/load_trial.hpp"

namespace wavecut {
namespace {

// For a partition that was opened or painted.
PartitionSettings settings_like(const ScoredPartition& scored) {
  const Partition& partition = scored.outcome.partition;
  PartitionSettings settings{
      .method = Method::kMultilevel, .k = partition.part_count, .nodes = partition.machine.nodes};
  if (scored.imbalances != std::vector(scored.imbalances.size(), kUsualImbalance))
    settings.imbalance = scored.imbalances;
  for (std::size_t i = 0; i < partition.machine.targets.size(); i += scored.metrics.constraints())
    settings.shares.push_back(partition.machine.targets[i] * settings.k);
  return settings;
}

}  // namespace

Worker::Job LoadTrial::next_job(const std::shared_ptr<Document>& document,
                                const PartitionEntry& old) {
  if (result_for(old.scored) != nullptr && result_->old->hotspot == hotspot) return {};
  PartitionSettings fresh = old.settings ? *old.settings : settings_like(*old.scored);
  if (refines(fresh.method)) fresh.method = Method::kMultilevel;
  return [=, this, scored = old.scored, title = old.title, load = hotspot](Progress& progress) {
    auto result = std::make_shared<Repartition>(
        repartition(*document, *scored, title, pruned(fresh), load, progress));
    return [=, this] {
      result_ = result;
      tried_ = scored;
    };
  };
}

const Comparison& LoadTrial::change(Shown which) const {
  return (which == Shown::kFresh ? result_->fresh : result_->diffused).change;
}

const Scored& LoadTrial::scored(Shown which) const {
  return which == Shown::kOld ? result_->old : change(which).after;
}

std::vector<Colour> LoadTrial::colours(Shown which) const {
  const std::vector<Colour> old = part_colours(*result_->old);
  std::vector<Colour> matched = old;
  for (PartId part = 0; which != Shown::kOld && part < old.size(); ++part)
    matched[part] = old[change(which).matching.of_after[part]];
  return matched;
}

void LoadTrial::dress(Picture& picture, const DeviceGraph& graph) const {
  scene_.dress(
      picture, graph,
      {scored(shown), colours(shown), {}, {}, lights_movers() ? change(shown).movers : nullptr});
  if (lights_movers() || !picture.parts) return;
  picture.parts->layers = result_->region;
  picture.parts->emphasis.show = PartShow::kMarked;
}

}  // namespace wavecut
