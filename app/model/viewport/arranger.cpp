#include "app/model/viewport/arranger.hpp"

#include "kernels/draw/part_geometry.hpp"

namespace wavecut {
namespace {

constexpr double kChangeSeconds = 0.7;
constexpr double kFollowSeconds = 0.15;  // from one picture of a settling layout to the next

double seconds_for(LiveLayout::Motion motion) {
  if (motion == LiveLayout::Motion::kAtOnce) return 0;
  return motion == LiveLayout::Motion::kFollow ? kFollowSeconds : kChangeSeconds;
}

}  // namespace

Arranger::Arranger(const LiveLayout& layout, ViewSettings& settings, Jobs& jobs)
    : layout_(layout), settings_(settings), slot_(jobs, JobKind::kArrange, [this] { give_up(); }) {}

void Arranger::show(std::shared_ptr<Engine> engine, std::shared_ptr<const Geometry> geometry) {
  slot_.cancel();
  engine_ = std::move(engine);
  subject_ = {};
  made_ = {};
  figures_ = {};
  from_.reset();
  move_seconds_ = moved_seconds_ = 0;
  changed_ = false;
  measuring_ = true;
  layout_geometry_ = {};
  layout_geometry_.get({layout_.placement(), settings_.orbit, settings_.filled},
                       [&] { return geometry; });
  target_ = {geometry};
  shown_ = std::move(geometry);
  if (engine_)
    wanted_ = target_view_ =
        ViewSettings().decided(engine_->graph(), layout_.first_settings(), false);
}

const std::shared_ptr<const Geometry>& Arranger::layout_geometry() const {
  return layout_geometry_.get({layout_.placement(), settings_.orbit, settings_.filled}, [&] {
    return std::make_shared<Geometry>(
        seen_from(*layout_.placement(), settings_.orbit, settings_.filled));
  });
}

Arranger::Key Arranger::key_for(const ViewSettings& decided) const {
  Key key{decided.kind};
  if (key.kind == views::kLayout) return key;  // which `update` follows without a job
  const ViewInputs inputs = decided.inputs();
  key.options = decided.options();
  if (inputs.positions) key.placement = layout_.placement();
  if (inputs.search && subject_.search) key.tree = subject_.search->tree;
  if (inputs.parts) key.scored = subject_.scored;
  return key;
}

void Arranger::head_for(Arrangement target, const ViewSettings& decided, double seconds) {
  changed_ |= decided.kind != target_view_.kind;
  target_ = std::move(target);
  target_view_ = decided;
  if (seconds == 0) return;  // as when orbiting: a move that is under way goes on
  from_ = shown_;
  move_seconds_ = seconds;
  moved_seconds_ = 0;
}

void Arranger::update(const ViewSubject& subject, bool shows_search, bool layout_only,
                      LiveLayout::Motion motion, double elapsed_seconds) {
  subject_ = subject;
  wanted_ = settings_.decided(engine_->graph(), layout_.first_settings(), shows_search);
  if (layout_only) wanted_.kind = views::kLayout;
  if (wanted_.kind == views::kLayout && target_.geometry != layout_geometry()) {
    head_for({layout_geometry()}, wanted_,
             made_.kind == views::kLayout ? seconds_for(motion) : kChangeSeconds);
    made_ = {};
  }
  moved_seconds_ += elapsed_seconds;
  if (moved_seconds_ >= move_seconds_) from_.reset();
  const auto t = static_cast<float>(moved_seconds_ / move_seconds_);
  shown_ =
      from_ ? std::make_shared<Geometry>(blend(
                  *from_, *target_.geometry, move_seconds_ == kFollowSeconds ? t : smooth_step(t)))
            : target_.geometry;
}

void Arranger::start_missing_job() {
  slot_.resume();  // `give_up` has taken back whatever was asked for
  slot_.start_if_idle([this] { return next_arrangement(); });
}

JobSlot::Job Arranger::next_arrangement() {
  const Key key = key_for(wanted_);
  if (key.kind == views::kLayout || !subject_.has(wanted())) return {};
  if (key == made_) return measures_orders ? next_figures() : nullptr;
  return [this, key, engine = engine_, layout = layout_geometry(), decided = wanted_,
          subject = subject_](Progress& progress) {
    return [=, this, made = arrange({*engine, layout, decided, subject, progress})] {
      if (wanted_.kind != key.kind) return;
      made_ = key;
      measuring_ = true;
      head_for(made, decided, kChangeSeconds);
    };
  };
}

// The order on screen first, and of a small graph all the others too.
JobSlot::Job Arranger::next_figures() {
  constexpr EdgeId kSmall = 400000;
  if (wanted_.kind != views::kMatrix || !measuring_) return {};
  std::optional<MatrixOrder> missing;
  for (std::size_t i = kMatrixOrders.size(); engine_->graph().edge_count() <= kSmall && i-- > 0;) {
    const ViewSettings other{views::kMatrix, static_cast<MatrixOrder>(i)};
    if (!figures(other.order) && subject_.has(other.inputs())) missing = other.order;
  }
  if (!figures(wanted_.order)) missing = wanted_.order;
  if (!missing) return {};
  return [this, which = *missing, key = key_for({views::kMatrix, *missing}),
          rows = missing == wanted_.order ? target_.rows : nullptr, engine = engine_,
          subject = subject_](Progress& progress) {
    const Permutation order = rows ? *rows : order_for(engine->graph(), which, subject, progress);
    progress.begin("Counting the fill");
    return [=, this, measured = measure_order(engine->graph().edges, order, progress)] {
      figures_[static_cast<std::size_t>(which)] = {key, measured};
    };
  };
}

void Arranger::give_up() {
  measuring_ = false;
  if (key_for(wanted_) == made_) return;
  // If the view on screen is what has gone stale, only the layout is sure to work.
  wanted_ = target_view_;
  if (key_for(wanted_) != made_) wanted_.kind = views::kLayout;
  settings_.kind = wanted_.kind;
  Settings shown = settings_of(wanted_);
  for (const Setting& setting : settings_of(settings_))
    if (is_view_option(setting.key)) setting.assign(take(shown, setting.key).value());
}

std::optional<OrderFigures> Arranger::figures(MatrixOrder order) const {
  const auto& known = figures_[static_cast<std::size_t>(order)];
  return known && known->first == key_for({views::kMatrix, order}) ? std::optional(known->second)
                                                                   : std::nullopt;
}

bool Arranger::can_drag() const {
  constexpr std::size_t kMostDragged = 2000;
  const Placement& placement = *layout_.placement();
  return shows_layout() && layout_.settled() && !moving() && !placement.solid() &&
         !placement.faces && placement.points.size() <= kMostDragged;
}

}  // namespace wavecut
