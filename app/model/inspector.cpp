#include "app/model/inspector.hpp"

#include <algorithm>

#include "app/model/partitioning.hpp"
#include "core/partition/repair.hpp"
#include "kernels/draw/part_geometry.hpp"

namespace wavecut {
namespace {

std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }

}  // namespace

Worker::Job Inspector::make(const PartitionSettings& settings, double gesture) {
  return [=, this, document = document_, shown = current()](Progress& progress) {
    const Scored scored = coloured_like(make_partition(*document, settings, progress), shown);
    return [=, this] { list.add({describe(settings), scored, settings, gesture}); };
  };
}

Worker::Job Inspector::load(const std::filesystem::path& path) {
  return [=, this, document = document_, shown = current()](Progress& progress) {
    progress.begin("Reading the partition");
    const Scored scored = coloured_like(load_partition(*document, path), shown);
    const std::string given = path.string();
    const std::string title = given.starts_with(kAttributePrefix)
                                  ? "By " + given.substr(kAttributePrefix.size())
                                  : path.filename().string();
    return [=, this] { list.add({title, scored}); };
  };
}

void Inspector::forget_layout() {
  film_.reset();
  filmed_.reset();
  if (!document_->graph().coordinates.empty()) return;
  const auto geometric = [](Method method) { return info_of(method).family == Family::kGeometric; };
  for (const PartitionList::Entry& entry : list.entries()) {
    const std::optional<PartitionSettings>& made = entry->settings;
    if (made &&
        (geometric(made->method) || (refines(made->method) && geometric(made->start_method))))
      entry->settings.reset();
  }
}

Worker::Job Inspector::next_score() {
  for (const PartitionList::Entry& entry : list.entries()) {
    if (!entry->behind()) continue;
    return [entry, document = document_, original = entry->original,
            strokes = entry->strokes](Progress& progress) {
      progress.begin("Scoring");
      return [entry, scored = rescore(*document, *original, strokes.moves()),
              revision = strokes.revision()] {
        entry->scored = scored;
        entry->scored_revision = revision;
      };
    };
  }
  return {};
}

Worker::Job Inspector::next_film() {
  const std::optional<PartitionSettings>& settings = list.current()->settings;
  if (film() != nullptr || !settings || !has_steps(settings->method)) return {};
  // The same settings give the same partition, so only a run that is watched has to be recorded.
  return [this, document = document_, asked = *settings, scored = current()](Progress& progress) {
    auto film = std::make_shared<PartitionRecord>();
    run_partitioner(*document, asked, progress, film.get());
    return [=, this, geometry = document->draw(progress)] {
      film_ = std::make_unique<PartitionPlayback>(film, geometry, part_colours(*scored));
      filmed_ = scored;
    };
  };
}

Worker::Job Inspector::next_for_tool(const std::shared_ptr<const Search>& search) {
  if (tool == Tool::kWatch) return next_film();
  if (tool == Tool::kLoad) return load_trial.next_job(document_, *list.current());
  if (tool == Tool::kCompare && list.baseline() && comparison() == nullptr) {
    return [this, document = document_, before = scored(Side::kBaseline),
            after = current()](Progress& progress) {
      progress.begin("Matching parts");
      auto comparison = std::make_shared<Comparison>(compare(*document, before, after));
      return [=, this] { comparison_ = comparison; };
    };
  }
  if (tool == Tool::kScale && current() &&
      (exchange(*search) == nullptr || trace_->search != search)) {
    return [this, search, document = document_, scored = current()](Progress& progress) {
      auto trace = std::make_shared<Trace>(scored, search,
                                           exchange_of(*document, *scored, *search, progress));
      return [=, this] { trace_ = trace; };
    };
  }
  return {};
}

Worker::Job Inspector::next_sweep_point() {
  if (!sweep || swept == sweep->points.size()) return {};
  return [this, document = document_, point = sweep->points[swept]](Progress& progress) {
    return [this, tried = try_point(*document, point, progress)] {
      sweep.value().points[swept++] = tried;
    };
  };
}

const Scored& Inspector::scored(Side side) const {
  return (side == Side::kCurrent ? list.current() : list.baseline())->scored;
}

const Comparison* Inspector::comparison() const {
  const bool fresh = tool == Tool::kCompare && comparison_ && list.baseline() &&
                     comparison_->before == scored(Side::kBaseline) &&
                     comparison_->after == current();
  return fresh ? comparison_.get() : nullptr;
}

const Exchange* Inspector::exchange(const Search& search) const {
  const bool fresh = tool == Tool::kScale && trace_ && trace_->scored == current() &&
                     trace_->search->tree == search.tree;
  return fresh ? &trace_->exchange : nullptr;
}

PartitionPlayback* Inspector::film() const {
  return tool == Tool::kWatch && filmed_ == current() ? film_.get() : nullptr;
}

const Repartition* Inspector::repartition() const {
  return tool == Tool::kLoad ? load_trial.result_for(current()) : nullptr;
}

const Estimate& Inspector::estimate() const {
  return estimate_.get({trace_, network},
                       [&] { return wavecut::estimate(trace_->exchange, network); });
}

Scored Inspector::unpainted() const {
  return list.current()->original ? list.current()->original : current();
}

Scored Inspector::reference() const {
  if (const Comparison* compared = comparison()) return compared->before;
  return tool == Tool::kPaint ? unpainted() : nullptr;
}

PartId Inspector::reference_part(PartId part) const {
  return comparison() != nullptr ? comparison_->matching.of_after[part] : part;
}

PartView Inspector::shown_view() const {
  if (tool == Tool::kPaint) return {.colour_by = view.colour_by};
  if (tool == Tool::kWatch || tool == Tool::kLoad) return {};
  if (tool == Tool::kScale) return {.explosion = view.explosion, .part_graph = true};
  return view;
}

PartFocus Inspector::focus(Side side) const {
  PartFocus focus{pointed, selected()};
  std::erase_if(focus.pointed,
                [&](PartId part) { return part >= current()->metrics.part_count(); });
  if (side == Side::kCurrent) return focus;
  if (shown_view().show == PartShow::kGhosts) focus = {.selected = focus.subject()};
  for (PartId& part : focus.pointed) part = reference_part(part);
  std::erase(focus.pointed, kNoPart);
  std::ranges::sort(focus.pointed);
  if (focus.selected != kNoPart) focus.selected = reference_part(focus.selected);
  return focus;
}

NumberRange Inspector::colour_range() const {
  return range_of(*view.colour_by, *current(),
                  comparison() != nullptr ? reference().get() : nullptr);
}

const std::vector<Colour>& Inspector::colours(Side side) const {
  const PartNumber* number = shown_view().colour_by;
  const Scored before = comparison() != nullptr ? reference() : nullptr;
  return colours_[index_of(side)].get({current(), before, number}, [&] {
    if (number != nullptr) return number_colours(*scored(side), *number, colour_range());
    std::vector<Colour> colours = part_colours(*scored(side));
    if (side == Side::kBaseline)
      std::ranges::transform(comparison_->colours_before(), colours.begin(), palette::part);
    return colours;
  });
}

const std::vector<Vec2>& Inspector::centres(Side side) const {
  return scenes_[index_of(side)].centres(geometry_, scored(side));
}

const std::vector<PartLink>& Inspector::traffic(Side side) const {
  return scenes_[index_of(side)].traffic(scored(side));
}

void Inspector::dress(Picture& picture, Side side) const {
  if (film() != nullptr) return film_->dress(picture);
  if (repartition() != nullptr) return load_trial.dress(picture, document_->on_device());
  PartView shown = shown_view();
  const PartFocus lit = focus(side);
  // A part without a match has no ghosts to show there.
  if (shown.show == PartShow::kGhosts && side == Side::kBaseline && lit.selected == kNoPart)
    shown.show = PartShow::kCut;
  scenes_[index_of(side)].dress(
      picture, document_->on_device(),
      {scored(side), colours(side), shown, lit,
       only_movers && comparison() != nullptr ? comparison_->movers : nullptr});
}

void Inspector::select(PartId part) {
  selected_ = part;
  selected_in_ = unpainted();
}

PartId Inspector::selected() const {
  return list.current() && selected_in_ == unpainted() ? selected_ : kNoPart;
}

const std::vector<Move>& Inspector::homes_of_strays() const {
  return homes_.get({current(), selected()}, [&] {
    if (selected() == kNoPart || current()->metrics.parts[selected()].strays == 0)
      return std::vector<Move>{};
    return wavecut::homes_of_strays(document_->graph().edges, current()->outcome.partition,
                                    selected());
  });
}

void Inspector::fly_to(PartId part, bool to_strays) {
  select(part);
  if (current()->metrics.parts[part].vertices == 0) return;
  flight_ = to_strays ? kStray : 0;
}

std::optional<Box> Inspector::take_flight() {
  const auto mark = std::exchange(flight_, std::nullopt);
  if (!mark || selected() == kNoPart) return std::nullopt;
  Picture picture{geometry_, {}};
  dress(picture, Side::kCurrent);
  return part_bounds(*picture.geometry, *current()->on_device, selected(), *mark);
}

}  // namespace wavecut
