#include "app/model/session/device_recovery.hpp"

#include <fmt/ranges.h>

#include "app/model/session/captured_scene.hpp"
#include "app/model/session/saver.hpp"

namespace wavecut {

DeviceRecovery::DeviceRecovery(Fallback& fallback, Document& document, Viewport& viewport,
                               Loader& loader, UnsavedWork& unsaved, Jobs& jobs, Messages& messages)
    : fallback_(fallback),
      document_(document),
      viewport_(viewport),
      loader_(loader),
      unsaved_(unsaved),
      jobs_(jobs),
      messages_(messages),
      slot_(jobs, JobKind::kRestore, [this] { give_up(); }) {}

void DeviceRecovery::update() {
  if (const auto fault = jobs_.take_fault()) recover(*fault);
  if (const std::vector<std::string> notes = fallback_.notes();
      notes_shown_ < notes.size() && jobs_.busy() == nullptr) {
    messages_.notice = fmt::format("{}", fmt::join(std::span(notes).subspan(notes_shown_), "\n"));
    notes_shown_ = notes.size();
  }
}

void DeviceRecovery::recover(const Jobs::Fault& fault) {
  if (!fallback_.step_down(fault.cause)) {
    messages_.error = fault.cause.what();
    if (fault.slot != nullptr) fault.slot->stop();
    return;
  }
  const auto met_by = [&](JobKind kind) {
    return fault.slot != nullptr && fault.slot->kind() == kind;
  };
  if (met_by(JobKind::kSave)) messages_.error = Saver::kNotSaved;
  if (document_.engine())
    salvage_ = std::make_shared<Salvage>(
        salvage(met_by(JobKind::kPartition) || document_.partitions.busy()));
  jobs_.cancel_all();
  unsaved_.keep({}, unsaved_.scene_path());
  messages_.question.reset();
  viewport_.close();
  document_.close();
  ++count_;
  if (!salvage_) return loader_.release();
  loader_.hold();
  prepare_again();
}

DeviceRecovery::Salvage DeviceRecovery::salvage(bool partitioning) {
  Scene scene = capture_without_positions(viewport_);
  scene.stored = viewport_.layout.host_copy();
  scene.viewport.view = viewport_.settings.view;
  if (const auto& search = document_.searcher.result();
      search && search->settings == document_.searcher.settings())
    scene.record = search->record;
  if (const Timeline* run = viewport_.timeline())
    scene.playback = {scene.playback.step, run->playing(), run->speed};
  scene.playback = viewport_.awaited_start().value_or(scene.playback);

  Partitions& partitions = document_.partitions;
  std::vector<bool> painted;
  for (const PartitionList::Entry& entry : partitions.list.entries())
    painted.push_back(entry->unsaved());
  const SweepProgress& sweep = document_.sweep.progress();
  const auto restore = [=, this, &partitions, was_saved = unsaved_.description().empty(),
                        wanted = partitions.settings(), file = partitions.file_being_read(),
                        points = sweep.sweep, done = sweep.done] {
    document_.sweep.show({points, done, viewport_.layout.placement()});
    unsaved_.keep(unsaved_.snapshot(), unsaved_.scene_path());
    if (!was_saved) unsaved_.keep_nothing(unsaved_.scene_path());
    for (std::size_t i = 0; i < painted.size(); ++i) {
      if (painted[i]) partitions.list.entries()[i]->saved_revision = UINT64_MAX;
    }
    if (partitioning)
      file.empty() ? partitions.make(wanted, viewport_.layout.last_settled())
                   : partitions.load(file);
  };
  return {std::move(scene), document_.engine()->host(), restore};
}

void DeviceRecovery::prepare_again() {
  slot_.start([this, salvage = salvage_](Progress& progress) {
    return [=, this,
            prepared = prepare_scene(fallback_.device(), salvage->scene, progress,
                                     {.graph = salvage->graph})] {
      loader_.adopt(salvage->scene, prepared);
      salvage_.reset();
      // What starts again must not clear the word that a file was not saved.
      const std::string problem = messages_.error;
      salvage->restore();
      loader_.release();
      if (!problem.empty()) messages_.error = problem;
    };
  });
}

// The copy for recovery from a crash is then all that is left.
void DeviceRecovery::give_up() {
  salvage_.reset();
  loader_.abandon();
}

}  // namespace wavecut
