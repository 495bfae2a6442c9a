#include "app/model/session/loader.hpp"

namespace wavecut {
namespace {

PartitionList list_of(std::vector<PartitionEntry> entries, const PartitionChoice& chosen) {
  const std::size_t current = chosen.current.value_or(std::max<std::size_t>(entries.size(), 1) - 1);
  const auto baseline = chosen.current || chosen.baseline || current == 0
                            ? chosen.baseline
                            : std::optional(current - 1);
  return {std::move(entries), current, baseline};
}

}  // namespace

Loader::Loader(Fallback& fallback, Document& document, Viewport& viewport, Jobs& jobs,
               Messages& messages)
    : fallback_(fallback),
      document_(document),
      viewport_(viewport),
      messages_(messages),
      slot_(jobs, JobKind::kLoad, [this] { again_ = {}; }) {}

void Loader::show_scene(Scene scene, JobSlot::Finish then) {
  messages_.clear();
  start([this, scene = std::make_shared<Scene>(std::move(scene)),
         then = std::move(then)](Progress& progress) {
    return [=, this, prepared = prepare_scene(device(), *scene, progress)] {
      adopt(*scene, prepared);
      then();
    };
  });
}

void Loader::start(const JobSlot::Job& job) {
  if (!held_) fallback_.forgive();
  start(job, {});
}

void Loader::start(const JobSlot::Job& job, std::function<void()> again) {
  again_ = again ? std::move(again) : [this, job] { start(job, {}); };
  if (held_) return;
  slot_.start([this, job](Progress& progress) {
    return [this, finish = job(progress)] {
      finish();
      if (!slot_.busy()) again_ = {};
    };
  });
}

void Loader::adopt(const Scene& scene, PreparedScene prepared) {
  // First, since it can fail, and nothing must have changed by then.
  const ViewSettings& view = scene.viewport.view;
  const auto geometry = prepared.layout ? std::make_shared<Geometry>(seen_from(
                                              *prepared.layout->latest(), view.orbit, view.filled))
                                        : nullptr;
  if (prepared.engine != document_.engine()) {
    Inside& inside = viewport_.inside;
    const bool edited = document_.engine() && document_.source().sketch && scene.graph.sketch;
    inside.change =
        edited ? change_between(document_.graph(), prepared.engine->graph()) : CsrChange();
    inside.pointed = inside.pointing = {};
  }
  messages_.question.reset();
  document_.open(scene.graph, prepared.engine);
  document_.searcher.show(prepared.search_settings, prepared.search);
  document_.partitions.replace(list_of(std::move(prepared.partitions), scene.chosen));
  viewport_.show(scene, {prepared.layout, prepared.settled, geometry}, prepared.found);
}

void Loader::release() {
  held_ = false;
  if (const std::function<void()> again = again_) again();
  if (const std::function<void()> action = std::exchange(put_off_, {})) action();
}

void Loader::abandon() {
  again_ = put_off_ = {};
  held_ = false;
}

}  // namespace wavecut
