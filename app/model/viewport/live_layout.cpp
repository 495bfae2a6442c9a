#include "app/model/viewport/live_layout.hpp"

namespace wavecut {

LiveLayout::LiveLayout(Jobs& jobs)
    : slot_(jobs, JobKind::kLayout, [this] { keep(); }), copier_(jobs, JobKind::kUnseen) {}

void LiveLayout::show(std::shared_ptr<Engine> engine, std::shared_ptr<LayoutRun> first,
                      Placed settled, StoredLayout copy) {
  slot_.cancel();
  copier_.cancel();
  unsettled_ = std::move(first);  // before the engine goes that the old one refers to
  engine_ = std::move(engine);
  mailbox_.reset();
  placement_ = unsettled_ ? unsettled_->latest() : nullptr;
  first_ = placement_ ? placement_->settings : LayoutSettings();
  last_settled_ = std::move(settled);
  motion_ = Motion::kAtOnce;
  chosen_ = edited_ = replaced_ = edit_pending_ = false;
  copied_.reset();
  copy_ = {first_, std::move(copy)};
}

void LiveLayout::change(const LayoutSettings& settings) {
  mailbox_.reset();
  slot_.start([this, settings, engine = engine_](Progress& progress) {
    return [this, run = std::make_shared<LayoutRun>(*engine, settings, progress)] {
      unsettled_ = run;
      placement_ = run->latest();
      motion_ = Motion::kGlide;
      chosen_ = replaced_ = true;
    };
  });
}

void LiveLayout::drag(VertexId vertex, Vec2 to) {
  placement_ = std::make_shared<Placement>(with_vertex_at(*placement_, vertex, to));
  chosen_ = true;
  keep();
}

LiveLayout::Motion LiveLayout::update() {
  if (mailbox_) {
    const std::scoped_lock lock(mailbox_->mutex);
    if (mailbox_->picture) {
      placement_ = std::exchange(mailbox_->picture, nullptr);
      motion_ = Motion::kFollow;
    }
  }
  return std::exchange(motion_, Motion::kAtOnce);
}

void LiveLayout::settle() {
  if (!unsettled_ || slot_.busy()) return;
  const std::shared_ptr<LayoutRun> run = std::exchange(unsettled_, nullptr);
  if (run->settled()) return keep();
  mailbox_ = std::make_shared<Mailbox>();
  slot_.start([this, run, mailbox = mailbox_, engine = engine_](Progress& progress) {
    return [this, settled = run->settle(progress, [&](const Placed& picture) {
      const std::scoped_lock lock(mailbox->mutex);
      mailbox->picture = picture;
    })] {
      placement_ = settled;
      motion_ = Motion::kGlide;
      keep();
    };
  });
}

void LiveLayout::keep() {
  mailbox_.reset();
  last_settled_ = placement_;
  if (chosen_) edited_ = edit_pending_ = true;
}

void LiveLayout::copy_to_host() {
  const bool as_read =
      placement_->settings.method == LayoutMethod::kCoordinates && !placement_->edited;
  if (as_read || !settled() || std::exchange(copied_, placement_).lock() == placement_) return;
  copier_.cancel();
  // What can be dragged is small, and must not lag behind.
  if (placement_->edited) {
    copy_ = {placement_->settings, stored(*placement_)};
    return;
  }
  copier_.start([this, placement = placement_](Progress&) {
    return [this, settings = placement->settings, copy = stored(*placement)]() mutable {
      copy_ = {settings, std::move(copy)};
    };
  });
}

StoredLayout LiveLayout::host_copy() const {
  return copy_.first == placement_->settings ? copy_.second : StoredLayout();
}

}  // namespace wavecut
