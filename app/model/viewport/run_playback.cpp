#include "app/model/viewport/run_playback.hpp"

namespace wavecut {

RunPlayback::RunPlayback(std::shared_ptr<const RankRun> run, Engine& engine, Progress& progress)
    : run_(std::move(run)), analysis_(analyse(*run_)) {
  for (const RankLog& rank : run_->ranks) starts_.push_back(step_starts(rank));
  for (const RunTimes::Step& step : analysis_.measured.steps)
    common_starts_.push_back(common_starts_.back() + step.ms);
  const bool searches = run_->workload == Workload::kSearch;
  timeline.set_steps(run_->step_noun(), run_->step_count(), [&](std::size_t i) {
    return searches ? Timeline::Step{name_of(run_->direction(i)), palette::of(run_->direction(i))}
                    : Timeline::Step{"product", rgb(palette::kPlain)};
  });
  timeline.play();
  if (!searches || run_->sources.empty() || !run_->is_of(engine.graph())) return;
  search_ = engine.search({.sources = {run_->sources.begin(), run_->sources.end()},
                           .setup = {.ignore_direction = run_->undirected}},
                          progress);
  if (search_->run.levels.size() != run_->step_count()) search_.reset();
}

double RunPlayback::now_ms() const {
  const std::size_t step = timeline.step();
  return std::lerp(common_starts_[step], common_starts_[step + 1],
                   static_cast<double>(timeline.phase()));
}

void RunPlayback::add_to(Picture& picture) const {
  if (!search_) return;
  picture.tree = search_->tree;
  picture.moment =
      search_->moment(static_cast<Level>(timeline.step()), run_->direction(timeline.step()), 1);
}

}  // namespace wavecut
