#include "app/model/stage.hpp"

#include "kernels/draw/part_geometry.hpp"

namespace wavecut {
namespace {

constexpr double kChangeSeconds = 0.7;
constexpr double kFollowSeconds = 0.15;  // from one picture of a settling layout to the next

}  // namespace

Stage::Stage(std::shared_ptr<Document> document, std::shared_ptr<LayoutRun> first)
    : document_(std::move(document)),
      unsettled_(std::move(first)),
      first_(unsettled_->latest()->settings),
      placement_(unsettled_->latest()) {
  wanted_ = target_view_ = view.decided(document_->graph(), first_, false);
  shown_ = target_.geometry = layout();
}

const std::shared_ptr<const Geometry>& Stage::layout() const {
  return layout_.get({placement_, view.orbit, view.filled}, [&] {
    return std::make_shared<Geometry>(seen_from(*placement_, view.orbit, view.filled));
  });
}

Stage::Key Stage::key_for(const ViewSettings& decided) const {
  Key key{decided.kind.value_or(ViewKind::kLayout)};
  if (key.kind == ViewKind::kMatrix) key.order = decided.order;
  if (key.kind == ViewKind::kRings || key.kind == ViewKind::kLayers)
    key.tree_only = decided.tree_only.value_or(false);
  if (key.kind == ViewKind::kParts) key.placement = placement_;
  if (decided.needs_search()) key.tree = subject_.search->tree;
  if (decided.needs_parts()) key.scored = subject_.scored;
  return key;
}

Stage::Key Stage::order_key(MatrixOrder order) const { return key_for({ViewKind::kMatrix, order}); }

void Stage::head_for(Arrangement target, const ViewSettings& decided, double seconds) {
  if (decided.kind != target_view_.kind) ++scene_;
  target_ = std::move(target);
  target_view_ = decided;
  if (seconds == 0) return;  // as when orbiting: a move that is under way goes on
  from_ = shown_;
  move_seconds_ = seconds;
  moved_seconds_ = 0;
}

void Stage::update(const ViewSubject& subject, bool shows_search, bool layout_only,
                   double elapsed_seconds) {
  subject_ = subject;
  wanted_ = view.decided(document_->graph(), first_, shows_search);
  if (layout_only) wanted_.kind = ViewKind::kLayout;
  if (mailbox_) {
    const std::scoped_lock lock(mailbox_->mutex);
    if (mailbox_->picture) {
      placement_ = std::exchange(mailbox_->picture, nullptr);
      next_move_seconds_ = kFollowSeconds;
    }
  }
  if (wanted_.kind == ViewKind::kLayout && target_.geometry != layout()) {
    head_for({layout()}, wanted_,
             made_.kind == ViewKind::kLayout ? next_move_seconds_ : kChangeSeconds);
    made_ = {};
  }
  next_move_seconds_ = 0;

  moved_seconds_ += elapsed_seconds;
  if (moved_seconds_ >= move_seconds_) from_.reset();
  const auto t = static_cast<float>(moved_seconds_ / move_seconds_);
  shown_ =
      from_ ? std::make_shared<Geometry>(blend(
                  *from_, *target_.geometry, move_seconds_ == kFollowSeconds ? t : smooth_step(t)))
            : target_.geometry;
}

Worker::Job Stage::next_layout() {
  if (!unsettled_ || (wanted_.kind != ViewKind::kLayout && wanted_.kind != ViewKind::kParts))
    return {};
  const std::shared_ptr<LayoutRun> job = std::exchange(unsettled_, nullptr);
  if (job->settled()) {
    keep_layout();
    return {};
  }
  mailbox_ = std::make_shared<Mailbox>();
  return [this, job, mailbox = mailbox_, document = document_](Progress& progress) {
    return [this, settled = job->settle(progress, [&](const Placed& picture) {
      const std::scoped_lock lock(mailbox->mutex);
      mailbox->picture = picture;
    })] {
      placement_ = settled;
      next_move_seconds_ = kChangeSeconds;
      keep_layout();
    };
  };
}

Worker::Job Stage::lay_out(const LayoutSettings& settings) {
  mailbox_.reset();
  return [this, settings, document = document_](Progress& progress) {
    return [this, job = std::make_shared<LayoutRun>(*document, settings, progress)] {
      unsettled_ = job;
      chosen_ = true;
      placement_ = job->latest();
      next_move_seconds_ = kChangeSeconds;
      ++scene_;
    };
  };
}

void Stage::keep_layout() {
  mailbox_.reset();
  document_->set_placement(placement_);
  if (chosen_) ++edits_;
}

Worker::Job Stage::next_arrangement(bool with_figures) {
  const Key key = key_for(wanted_);
  if (key.kind == ViewKind::kLayout || (wanted_.needs_parts() && !subject_.scored)) return {};
  if (key == made_) return with_figures ? next_figures() : nullptr;
  return [this, key, document = document_, layout = layout(), decided = wanted_,
          subject = subject_](Progress& progress) {
    return [=, this, made = arrange(document->graph(), layout, decided, subject, progress)] {
      if (wanted_.kind != key.kind) return;
      made_ = key;
      measuring_ = true;
      head_for(made, decided, kChangeSeconds);
    };
  };
}

// The order on screen first, and of a small graph all the others too.
Worker::Job Stage::next_figures() {
  constexpr EdgeId kSmall = 400000;
  if (made_.kind != ViewKind::kMatrix || !measuring_) return {};
  std::optional<MatrixOrder> missing;
  for (std::size_t i = kMatrixOrders.size();
       document_->graph().edge_count() <= kSmall && i-- > 0;) {
    const auto order = static_cast<MatrixOrder>(i);
    if (!figures(order) && (order != MatrixOrder::kPartition || subject_.scored)) missing = order;
  }
  if (!figures(made_.order)) missing = made_.order;
  if (!missing) return {};
  return [this, key = order_key(*missing), rows = missing == made_.order ? target_.rows : nullptr,
          document = document_, subject = subject_](Progress& progress) {
    const Permutation order =
        rows ? *rows : order_for(document->graph(), key.order, subject, progress);
    progress.begin("Counting the fill");
    return [=, this, measured = measure_order(document->graph().edges, order, progress)] {
      figures_[static_cast<std::size_t>(key.order)] = {key, measured};
    };
  };
}

void Stage::keep_arrangement() {
  measuring_ = false;
  if (key_for(wanted_) == made_) return;
  // If the view on screen is what has gone stale, only the layout is sure to work.
  wanted_ = target_view_;
  if (key_for(wanted_) != made_) wanted_.kind = ViewKind::kLayout;
  view.kind = wanted_.kind;
  view.order = wanted_.order;
  view.tree_only = wanted_.tree_only;
}

std::optional<OrderFigures> Stage::figures(MatrixOrder order) const {
  const auto& known = figures_[static_cast<std::size_t>(order)];
  return known && known->first == order_key(order) ? std::optional(known->second) : std::nullopt;
}

bool Stage::can_drag() const {
  constexpr std::size_t kMostDragged = 2000;
  return target_view_.kind == ViewKind::kLayout && settled() && !moving() && !placement_->solid() &&
         !placement_->faces && placement_->points.size() <= kMostDragged;
}

void Stage::drag(VertexId vertex, Vec2 to) {
  placement_ = std::make_shared<Placement>(with_vertex_at(*placement_, vertex, to));
  chosen_ = true;
  keep_layout();
}

std::shared_ptr<const Neighbourhood> Stage::neighbourhood(
    const std::shared_ptr<const DeviceTree>& tree) const {
  if (found == kNoVertex) return nullptr;
  return neighbourhood_.get({found, hops, tree}, [&] {
    return std::make_shared<Neighbourhood>(
        find_neighbourhood(document_->on_device().edges, found, hops, tree.get()));
  });
}

}  // namespace wavecut
