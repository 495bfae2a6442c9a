#include "app/model/model.hpp"

#include <algorithm>

namespace wavecut {

Model::Model(Device& device, const std::function<void()>& wake)
    : device_(device), loader_(wake), searcher_(wake), partitioner_(wake) {}

void Model::update(double elapsed_seconds) {
  if (mode_ == Mode::kBfs) timeline.advance(elapsed_seconds);
  for (Worker* worker : {&loader_, &searcher_, &partitioner_}) {
    try {
      worker->collect();
    } catch (const std::exception& failure) {
      error = describe(failure);
    }
  }
}

void Model::open(const std::string& source, const ReadOptions& options) {
  error.clear();
  loader_.start([=, this, rule = search_settings_.rule](Progress& progress) {
    auto document = std::make_shared<Document>(device_, source, options, progress);
    auto geometry = document->draw(progress);
    progress.begin("Searching");
    auto search = std::make_shared<Search>(
        document->search({.sources = {document->default_source()}, .rule = rule}));
    return [=, this] {
      searcher_.cancel();
      partitioner_.cancel();
      document_ = document;
      geometry_ = geometry;
      partition_.reset();
      focus = kNoPart;
      search_settings_ = search->settings;
      show(search);
      set_mode(mode_);
    };
  });
}

void Model::set_search(const SearchSettings& settings) {
  search_settings_ = settings;
  update_schedule();
  searcher_.start([=, this, document = document_, earlier = search_](Progress& progress) {
    progress.begin("Searching");
    auto search = std::make_shared<Search>(document->search(settings, earlier.get()));
    return [=, this] { show(search); };
  });
}

void Model::show(std::shared_ptr<const Search> search) {
  const bool new_tree = !search_ || search->tree != search_->tree;
  search_ = std::move(search);
  update_schedule();
  if (new_tree) {
    timeline.seek(0);
    timeline.play();
  }
}

void Model::update_schedule() {
  schedule_ = schedule_for(search_->run, search_settings_.rule);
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
  partition_settings_ = settings;
  partition_settings_.k = std::clamp<PartId>(settings.k, 1, document_->graph().vertex_count());
  partitioner_.start(
      [this, document = document_, wanted = partition_settings_](Progress& progress) {
        auto scored = std::make_shared<ScoredPartition>(document->partition(wanted, progress));
        return [=, this] {
          partition_ = scored;
          focus = kNoPart;
        };
      });
}

void Model::set_mode(Mode mode) {
  mode_ = mode;
  if (mode == Mode::kPartition && document_ && !partition_ && partitioner_.progress() == nullptr) {
    set_partition(partition_settings_);
  }
}

const Progress* Model::busy() const {
  for (const Worker* worker : {&loader_, &partitioner_, &searcher_}) {
    if (worker->progress() != nullptr) return worker->progress();
  }
  return nullptr;
}

void Model::cancel() {
  const Progress* shown = busy();
  for (Worker* worker : {&loader_, &partitioner_, &searcher_}) {
    if (worker->progress() == shown) worker->cancel();
  }
  if (search_ && searcher_.progress() == nullptr) {
    search_settings_ = search_->settings;
    update_schedule();
  }
}

Picture Model::picture(const View& view) const {
  Picture picture{geometry_, view};
  if (mode_ == Mode::kBfs) {
    const auto level = static_cast<Level>(timeline.step());
    picture.tree = search_->tree;
    picture.moment = search_->moment(level, schedule_[level], timeline.phase());
  } else if (mode_ == Mode::kPartition && partition_) {
    picture.parts = partition_->on_device;
    picture.focus = focus;
  }
  return picture;
}

VertexFacts Model::facts(VertexId vertex) const {
  return {.vertex = vertex,
          .level = search_->tree->levels.download_at(vertex),
          .parent = search_->tree->parents.download_at(vertex),
          .part = partition_ ? partition_->outcome.partition.parts[vertex] : kNoPart};
}

}  // namespace wavecut
