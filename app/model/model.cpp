// The model's jobs: taking in those that end, starting those that are missing, and giving up.
#include "app/model/model.hpp"

#include <fmt/ranges.h>

namespace wavecut {

Model::Model(Device& device, const std::function<void()>& wake)
    : fallback_(device),
      rescuer_(wake),
      mirrorer_(wake),
      loader_(wake),
      searcher_(wake),
      partitioner_(wake),
      scorer_(wake),
      sweeper_(wake),
      layouter_(wake),
      arranger_(wake),
      saver_(wake) {}

void Model::update(double elapsed_seconds) {
  if (Timeline* shown = running()) shown->advance(elapsed_seconds);
  for (Worker* worker : workers(*this)) {
    try {
      if (!fault_) worker->collect();
    } catch (const std::exception& failure) {
      fail(failure);
      if (fault_) failed_ = worker;
      if (!fault_) give_up(*worker);
    }
  }
  start_next_save();
  try {
    mirrorer_.collect();
    if (document_ && !fault_) follow_jobs(elapsed_seconds);
  } catch (const std::exception& failure) {
    fail(failure);
  }
  if (const auto fault = std::exchange(fault_, std::nullopt)) rescue(*fault);
  if (const std::vector<std::string> notes = fallback_.notes();
      notes_told_ < notes.size() && busy() == nullptr) {
    notice = fmt::format("{}", fmt::join(std::span(notes).subspan(notes_told_), "\n"));
    notes_told_ = notes.size();
  }
}

void Model::follow_jobs(double elapsed_seconds) {
  // Vertices must not move away from under the brush.
  const Scored grouping = uses(Tool::kPaint) ? inspector_->unpainted() : partition();
  stage_->update({profiler.profile().search, grouping}, shows_search() && !shows_parts(),
                 uses(Tool::kWatch), elapsed_seconds);
  inspector_->follow(geometry());
  if (mode_ == Tab::kInside) inside.follow(document_->graph(), profiler.profile().search);
  if (std::exchange(stage_scene_, stage_->scene()) != stage_->scene() && !camera_is_set_)
    camera.reset();
  follow_cue();
  advance_tour(elapsed_seconds);
  if (std::exchange(layout_edits_, stage_->edits()) != stage_->edits()) inspector_->forget_layout();
  start_missing_jobs();
  mirror_layout();
}

Timeline* Model::running() {
  if (!document_) return nullptr;
  if (shows_search()) return &timeline;
  if (shows_walk()) return uses(InsideTool::kEdit) ? nullptr : &inside.timeline;
  return shows_parts() && inspector_->film() != nullptr ? &inspector_->film()->timeline : nullptr;
}

std::string Model::sentence() const {
  if (shows_walk() && !uses(InsideTool::kEdit)) return inside.beat().caption;
  return shows_parts() && inspector_->film() != nullptr ? inspector_->film()->step().caption : "";
}

void Model::finish() {
  for (int quiet = 0; quiet < 2; quiet = busy() == nullptr ? quiet + 1 : 0) {
    if (busy() != nullptr) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (stage_) stage_->arrive();
    update(0);
    if (!error.empty()) throw Error("{}", error);
    if (stage_ && stage_->moving()) quiet = -1;
  }
}

void Model::start_missing_jobs() {
  const auto start = [](Worker& worker, Worker::Job job) {
    if (job) worker.start(std::move(job));
  };
  if (partitioner_.progress() == nullptr) start(partitioner_, std::exchange(next_partition_, {}));
  // Watching and repartitioning can take long, and would hold up what the user has gone on to.
  const auto wanted = std::pair(inspector_->tool, partition());
  if (slow_job_for_ && slow_job_for_ != wanted) scorer_.cancel();
  if (scorer_.progress() == nullptr) slow_job_for_.reset();
  if (scoring_ && scorer_.progress() == nullptr) start(scorer_, inspector_->next_score());
  if (scoring_ && scorer_.progress() == nullptr && shows_parts()) {
    start(scorer_, inspector_->next_for_tool(profiler.profile().search));
    if (uses(Tool::kWatch) || uses(Tool::kLoad)) slow_job_for_ = wanted;
  }
  if (sweeper_.progress() == nullptr) start(sweeper_, inspector_->next_sweep_point());
  if (arranger_.progress() == nullptr) start(arranger_, stage_->next_arrangement(measures_orders));
  if (layouter_.progress() == nullptr) start(layouter_, stage_->next_layout());
  // Any other job would distort the times.
  timed_beside_layout_ |= searcher_.progress() != nullptr && layouter_.progress() != nullptr;
  if (busy() == nullptr && error.empty() && std::exchange(timed_beside_layout_, false))
    measure_again();
  if (mode_ == Tab::kProfile && measuring_ && busy() == nullptr)
    start(searcher_, profiler.next_job(document_));
}

void Model::give_up(const Worker& worker) {
  if (&worker == &searcher_) abandon_search();
  if (lesson && (&worker == &searcher_ || &worker == &loader_)) lesson->wanted = lesson->shown;
  if (&worker == &rescuer_) rescue_.reset();  // the copy for recovery is all that is left
  if (&worker == &loader_) loading_ = {};
  if (&worker == &partitioner_) stop_partitioning();
  if (&worker == &scorer_) scoring_ = false;
  if (&worker == &layouter_) stage_->keep_layout();
  if (&worker == &arranger_ || (&worker == &partitioner_ && !partition()))
    stage_->keep_arrangement();
  if (&worker != &sweeper_) return;
  if (auto& sweep = inspector_->sweep) {
    sweep->points.erase(sweep->points.begin() + static_cast<std::ptrdiff_t>(inspector_->swept),
                        sweep->points.end());
  }
}

void Model::clear_messages() {
  error.clear();
  retries.clear();
  notice.clear();
}

void Model::save(const std::filesystem::path& path, std::function<void()> write,
                 Worker::Finish then) {
  clear_messages();
  saves_.emplace_back([this, path, document = document_, write = std::move(write),
                       then = std::move(then)](Progress& progress) {
    progress.begin("Saving");
    document->protect_from(path);
    write();
    return [=, this] {
      notice = "Saved " + path.string();
      then();
    };
  });
  start_next_save();
}

void Model::start_next_save() {
  if (saver_.progress() != nullptr || saves_.empty()) return;
  saver_.start(std::move(saves_.front()));
  saves_.pop_front();
}

void Model::show_view(ViewKind kind, MatrixOrder order) {
  clear_messages();
  arranger_.cancel();
  camera_is_set_ = false;
  // Whoever turns to the matrix of a partition wants its blocks.
  const bool arriving = kind == ViewKind::kMatrix && stage_->view.kind != kind;
  stage_->view.order =
      arriving && shows_parts() && order == MatrixOrder::kFile ? MatrixOrder::kPartition : order;
  stage_->view.kind = kind;
  make_missing_partition();
}

void Model::lay_out(const LayoutSettings& settings) {
  clear_messages();
  camera_is_set_ = false;
  layouter_.start(stage_->lay_out(settings));
}

void Model::set_mode(Tab mode) {
  mode_ = mode;
  measuring_ = scoring_ = true;
  cue_.reset();
  if (mode == Tab::kInside && document_)
    inside.follow(document_->graph(), profiler.profile().search);
  make_missing_partition();
}

const Progress* Model::busy() const {
  for (const Worker* worker : workers(*this)) {
    if (worker->progress() != nullptr) return worker->progress();
  }
  return nullptr;
}

void Model::cancel() {
  const Progress* shown = busy();
  for (Worker* worker : workers(*this)) {
    if (shown == nullptr || worker->progress() != shown || worker == &saver_ || worker == &rescuer_)
      continue;
    give_up(*worker);
    worker->cancel();
    return;
  }
}

Picture Model::picture(const View& view, Side side) const {
  Picture picture{geometry(), view};
  picture.neighbourhood = neighbourhood();
  if (shows_search()) {
    const auto level = static_cast<Level>(timeline.step());
    const bool growing = !shows_work() && !shows_parts();
    picture.tree = search().tree;
    picture.moment = search().moment(level, schedule_[level], growing ? timeline.phase() : 1);
    if (shows_work()) picture.work = work_on_level();
  }
  if (shows_parts()) inspector_->dress(picture, side);
  if (shows_walk()) inside.dress(picture);
  return picture;
}

VertexFacts Model::facts(VertexId vertex) const {
  VertexFacts facts{.vertex = vertex,
                    .level = search().tree->levels.download_at(vertex),
                    .parent = search().tree->parents.download_at(vertex),
                    .part = partition() ? partition()->outcome.partition.parts[vertex] : kNoPart};
  if (uses(Tool::kWatch) || uses(Tool::kLoad)) facts.part = kNoPart;  // another is on screen
  if (shows_work()) facts.work = work_on_level()->edges.download_at(vertex);
  return facts;
}

}  // namespace wavecut
