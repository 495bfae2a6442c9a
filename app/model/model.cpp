#include "app/model/model.hpp"

#include <algorithm>

namespace wavecut {

Model::Model(Device& device, const std::function<void()>& wake)
    : device_(device), loader_(wake), searcher_(wake), partitioner_(wake), saver_(wake) {}

void Model::update(double elapsed_seconds) {
  if (shows_search()) timeline.advance(elapsed_seconds);
  for (Worker* worker : {&loader_, &searcher_, &partitioner_, &saver_}) {
    try {
      worker->collect();
    } catch (const std::exception& failure) {
      error = describe(failure);
      if (worker == &searcher_) abandon_search();
    }
  }
  // Any other job would distort the times.
  if (mode_ == Mode::kProfile && document_ && measuring_ && busy() == nullptr) {
    if (Worker::Job job = profiler.next_job(document_)) searcher_.start(std::move(job));
  }
}

void Model::open(const std::string& source, const ReadOptions& options) {
  error.clear();
  saved.clear();
  loader_.start([=, this, rule = search_settings_.plan.rule](Progress& progress) {
    auto document = std::make_shared<Document>(device_, source, options, progress);
    auto geometry = document->draw(progress);
    auto search = std::make_shared<Search>(
        document->search({.sources = {document->default_source()}, .plan = {rule}}, progress));
    return [=, this] {
      searcher_.cancel();
      partitioner_.cancel();
      document_ = document;
      geometry_ = geometry;
      partition_.reset();
      profiler = {};
      focus = kNoPart;
      search_settings_ = search->settings;
      show(search);
      set_mode(mode_);
    };
  });
}

void Model::set_search(SearchSettings settings) {
  error.clear();
  saved.clear();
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
  if (!profiler.pinned) profiler.pin();
  apply(profiler.survey()->map.best);
}

void Model::measure_again() {
  profiler.forget();
  set_search(search_settings_);
}

void Model::save(const std::filesystem::path& path, std::function<void()> write) {
  error.clear();
  saved.clear();
  saver_.start([this, path, document = document_, write = std::move(write)](Progress& progress) {
    progress.begin("Saving");
    document->protect_from(path);
    write();
    return [=, this] { saved = path.string(); };
  });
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
  for (const Direction direction : schedule_) {
    if (spans.empty() || spans.back().label != name_of(direction)) {
      spans.push_back({0, name_of(direction), palette::of(direction)});
    }
    ++spans.back().steps;
  }
  timeline.set_steps("level", std::move(spans));
}

void Model::set_partition(const PartitionSettings& settings) {
  error.clear();
  saved.clear();
  // A small graph limits k only for as long as it is open.
  PartitionSettings wanted = partition_settings_ = settings;
  wanted.k = std::clamp<PartId>(settings.k, 1, document_->graph().vertex_count());
  partitioner_.start([this, document = document_, wanted](Progress& progress) {
    auto scored = std::make_shared<ScoredPartition>(document->partition(wanted, progress));
    return [=, this] {
      partition_ = scored;
      focus = kNoPart;
    };
  });
}

void Model::set_mode(Mode mode) {
  mode_ = mode;
  measuring_ = true;
  if (mode == Mode::kPartition && document_ && !partition_ && partitioner_.progress() == nullptr) {
    set_partition(partition_settings_);
  }
}

const Progress* Model::busy() const {
  for (const Worker* worker : {&loader_, &partitioner_, &searcher_, &saver_}) {
    if (worker->progress() != nullptr) return worker->progress();
  }
  return nullptr;
}

void Model::cancel() {
  const Progress* shown = busy();
  if (shown == nullptr) return;
  if (shown == searcher_.progress()) abandon_search();
  for (Worker* worker : {&loader_, &partitioner_, &searcher_}) {
    if (worker->progress() == shown) worker->cancel();
  }
}

Picture Model::picture(const View& view) const {
  Picture picture{geometry_, view};
  if (shows_search()) {
    const auto level = static_cast<Level>(timeline.step());
    picture.tree = search().tree;
    picture.moment = search().moment(level, schedule_[level], shows_work() ? 1 : timeline.phase());
    if (shows_work()) picture.work = work();
  } else if (mode_ == Mode::kPartition && partition_) {
    picture.parts = partition_->on_device;
    picture.focus = focus;
  }
  return picture;
}

const std::shared_ptr<const DeviceWork>& Model::work() const {
  const auto level = static_cast<Level>(timeline.step());
  if (!work_ || work_->level != level || work_->direction != schedule_[level]) {
    work_ = std::make_shared<DeviceWork>(
        level, schedule_[level],
        work_by_vertex(*search().graph, search().tree->levels, level, schedule_[level]));
  }
  return work_;
}

VertexFacts Model::facts(VertexId vertex) const {
  VertexFacts facts{.vertex = vertex,
                    .level = search().tree->levels.download_at(vertex),
                    .parent = search().tree->parents.download_at(vertex),
                    .part = partition_ ? partition_->outcome.partition.parts[vertex] : kNoPart};
  if (shows_work()) facts.work = work()->edges.download_at(vertex);
  return facts;
}

}  // namespace wavecut
