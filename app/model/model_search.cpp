// What the model is asked to do with its search.
#include <algorithm>

#include "app/model/model.hpp"

namespace wavecut {

void Model::set_search(SearchSettings settings) {
  clear_messages();
  if (!settings.same_search(search_settings_)) settings.plan.forced.clear();
  search_settings_ = settings;
  update_schedule();
  searcher_.start([this, settings, document = document_,
                   earlier = profiler.profile().search](Progress& progress) {
    auto search = std::make_shared<Search>(document->search(settings, progress, earlier.get()));
    return [=, this] { show(search); };
  });
}

void Model::flip(std::size_t level) {
  SearchSettings settings = search_settings_;
  auto& forced = settings.plan.forced;
  forced.resize(std::max(forced.size(), level + 1));
  if (forced[level]) {
    forced[level].reset();
  } else {
    forced[level] = schedule_[level] == Direction::kPush ? Direction::kPull : Direction::kPush;
  }
  set_search(std::move(settings));
}

void Model::apply(const Rule& rule) {
  set_search({search_settings_.sources, search_settings_.setup, {rule}});
}

void Model::tune() {
  const Rule best = profiler.survey()->map.best;
  if (!profiler.pinned || (!profiler.pinned->by_user && search().settings.plan != Plan{best}))
    profiler.pin(false);
  apply(best);
}

void Model::measure_again() {
  profiler.forget();
  set_search(search_settings_);
}

void Model::show(std::shared_ptr<const Search> search) {
  const bool new_tree =
      !profiler.profile().search || !search->settings.same_search(this->search().settings);
  profiler.follow(std::move(search));
  measuring_ = true;
  work_.reset();
  update_schedule();
  if (new_tree) {
    timeline.seek(0);
    timeline.play();
  }
}

void Model::abandon_search() {
  measuring_ = false;
  search_settings_ = search().settings;
  update_schedule();
}

void Model::update_schedule() {
  schedule_ = schedule_for(search().run, search_settings_.plan);
  std::vector<Timeline::Span> spans;
  spans.reserve(schedule_.size());
  for (const Direction direction : schedule_)
    spans.push_back({1, name_of(direction), palette::of(direction)});
  timeline.set_steps("level", spans);
}

const std::shared_ptr<const DeviceWork>& Model::work_on_level() const {
  const auto level = static_cast<Level>(timeline.step());
  if (!work_ || work_->level != level || work_->direction != schedule_[level]) {
    work_ = std::make_shared<DeviceWork>(
        level, schedule_[level],
        work_by_vertex(resident(search().graph), search().tree->levels, level, schedule_[level]));
  }
  return work_;
}

}  // namespace wavecut
