// How the model outlives a fault of its device: all that a scene needs is also on the host.
#include "app/model/model.hpp"

namespace wavecut {

void Model::fail(const std::exception& failure) {
  if (const auto* fault = dynamic_cast<const DeviceFault*>(&failure)) {
    if (!fault_) fault_ = *fault;
    return;
  }
  error = describe(failure);
  retries.clear();
}

void Model::mirror_layout() {
  const Placed placement = stage_->placement();
  const bool as_read =
      placement->settings.method == LayoutMethod::kCoordinates && !placement->edited;
  if (as_read || !stage_->settled() || std::exchange(mirrored_, placement).lock() == placement)
    return;
  mirrorer_.cancel();
  // What can be dragged is small, and must not lag behind.
  if (placement->edited) {
    mirror_ = {placement->settings, stored(*placement)};
    return;
  }
  mirrorer_.start([this, placement](Progress&) {
    return [this, settings = placement->settings, copy = stored(*placement)]() mutable {
      mirror_ = {settings, std::move(copy)};
    };
  });
}

void Model::rescue(const DeviceFault& fault) {
  const Worker* failed = std::exchange(failed_, nullptr);
  if (!fallback_.step_down(fault)) {
    error = fault.what();
    if (failed != nullptr) give_up(*failed);
    return;
  }
  if (failed == &saver_) error = kNotSaved;
  if (document_) {
    Scene scene = scene_without_positions();
    if (mirror_.first == scene.layout && !mirror_.second.points.empty())
      scene.stored = mirror_.second;
    scene.view = stage_->view;
    if (const Timeline* run = running()) scene.cue = {scene.cue.step, run->playing(), run->speed};
    scene.cue = cue_.value_or(scene.cue);
    std::vector<bool> painted;
    for (const PartitionList::Entry& entry : inspector_->list.entries())
      painted.push_back(entry->unsaved());
    const bool partitioning = failed == &partitioner_ || partitioner_.progress() != nullptr;
    const auto restore = [=, this, was_saved = unsaved().empty(), history = sketches,
                          path = scene_path_, wanted = partition_settings_, file = part_file_,
                          sweep = inspector_->sweep, swept = inspector_->swept] {
      sketches = history;
      inspector_->sweep = sweep;
      inspector_->swept = swept;
      keep(work(), path);
      if (!was_saved) kept_.reset();
      for (std::size_t i = 0; i < painted.size(); ++i) {
        if (painted[i]) inspector_->list.entries()[i]->saved_revision = UINT64_MAX;
      }
      const std::string problem = error;
      if (partitioning) file.empty() ? set_partition(wanted) : load_partition(file);
      if (lesson && lesson->wanted != lesson->shown) turn_to(lesson->wanted);
      error = problem;
    };
    rescue_ = std::make_shared<Rescue>(std::move(scene), document_->held(), restore);
  }

  for (Worker* worker : workers(*this)) {
    if (worker != &saver_) worker->cancel();
  }
  mirrorer_.cancel();
  next_partition_ = {};
  slow_job_for_.reset();
  kept_ = Work();
  question.reset();
  work_.reset();
  profiler = {};
  inside = {};
  inspector_.reset();
  stage_.reset();
  document_.reset();
  ++rescues_;
  restage();
}

void Model::restage() {
  if (!rescue_) {
    if (loading_) loader_.start(loading_);
    if (!loading_ && lesson) turn_to(lesson->wanted);
    return;
  }
  rescuer_.start([this, rescue = rescue_](Progress& progress) {
    return [=, this,
            staging = stage_scene(device(), rescue->scene, progress, {.graph = rescue->graph})] {
      adopt(rescue->scene, staging);
      rescue_.reset();
      rescue->restore();
      if (loading_) loader_.start(loading_);
      if (rescue->asked_meanwhile) rescue->asked_meanwhile();
    };
  });
}

}  // namespace wavecut
