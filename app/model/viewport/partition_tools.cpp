#include "app/model/viewport/partition_tools.hpp"

#include "kernels/draw/part_geometry.hpp"

namespace wavecut {

PartitionTools::PartitionTools(const Document& document, PartitionTabSettings& shown, Jobs& jobs)
    : settings(shown),
      selection(document.partitions.list, shown.view.uncover),
      document_(document),
      slot_(jobs, JobKind::kTool) {}

void PartitionTools::clear() {
  slot_.cancel();
  selection = PartSelection(list(), settings.view.uncover);
  watch_ = {};
  compare_ = {};
  scale_ = {};
  load_ = {};
  caches_ = {};
  colours_ = {};
  fixed_marks_ = {};
  job_for_ = {};
}

JobSlot::Job PartitionTools::next_job(const Placed& layout) {
  const std::shared_ptr<Engine>& engine = document_.engine();
  switch (settings.tool) {
    case Tool::kWatch:
      return watch_.next_job(engine, *list().current(), layout);
    case Tool::kCompare:
      return compare_.next_job(engine, list());
    case Tool::kScale:
      if (settings.measured)
        return scale_.next_job(engine, list().current()->run_of(settings.workload));
      return scale_.next_job(
          engine, current(),
          settings.models(Workload::kSearch) ? document_.searcher.result() : nullptr);
    case Tool::kLoad:
      return load_.next_job(engine, *list().current(), settings, layout);
    default:
      return {};
  }
}

void PartitionTools::update(bool on_screen, const Placed& layout) {
  // A job for another tool or partition can take long, and would hold up this one's.
  if (const std::pair wanted(settings.tool, current()); std::exchange(job_for_, wanted) != wanted) {
    slot_.cancel();
    slot_.resume();
  }
  if (on_screen) slot_.start_if_idle([&] { return next_job(layout); });
}

const Scored& PartitionTools::scored(Side side) const {
  return (side == Side::kCurrent ? list().current() : list().baseline())->scored;
}

const Comparison* PartitionTools::comparison() const {
  return settings.tool == Tool::kCompare ? compare_.result_for(list()) : nullptr;
}

const Exchange* PartitionTools::exchange() const {
  return settings.models(Workload::kSearch)
             ? scale_.result_for(current(), document_.searcher.result().get())
             : nullptr;
}

PartitionPlayback* PartitionTools::playback() const {
  return settings.tool == Tool::kWatch ? watch_.playback_of(current()) : nullptr;
}

RunPlayback* PartitionTools::run_playback() const {
  return settings.measures() ? scale_.playback_of(list().current()->run_of(settings.workload))
                             : nullptr;
}

Timeline* PartitionTools::timeline() const {
  if (RunPlayback* run = run_playback()) return &run->timeline;
  return playback() != nullptr ? &playback()->timeline : nullptr;
}

const Repartition* PartitionTools::repartition() const {
  return settings.tool == Tool::kLoad ? load_.result_for(current()) : nullptr;
}

Scored PartitionTools::reference() const {
  if (const Comparison* compared = comparison()) return compared->before;
  return settings.tool == Tool::kPaint ? list().unpainted() : nullptr;
}

PartId PartitionTools::reference_part(PartId part) const {
  return comparison() != nullptr ? comparison()->matching.of_after[part] : part;
}

PartStyle PartitionTools::shown_view() const {
  const Tool tool = settings.tool;
  if (tool == Tool::kPaint)
    return {.colour_by = settings.view.colour_by,
            .isolation = settings.view.isolation == Isolation::kOff ? Isolation::kOff
                                                                    : Isolation::kNeighbours,
            .uncover = settings.view.uncover};
  if (tool == Tool::kWatch || tool == Tool::kLoad) return {};
  if (tool == Tool::kScale) return {.explosion = settings.view.explosion, .part_graph = true};
  return settings.view;
}

PartFocus PartitionTools::focus(Side side) const {
  PartFocus focus{selection.pointed, selection.selected()};
  std::erase_if(focus.pointed,
                [&](PartId part) { return part >= current()->metrics.part_count(); });
  if (focus.selected == kNoPart && shown_view().isolation != Isolation::kOff) focus.selected = 0;
  if (side == Side::kCurrent) return focus;
  if (shown_view().show == PartShow::kGhosts) focus = {.selected = focus.subject()};
  for (PartId& part : focus.pointed) part = reference_part(part);
  std::erase(focus.pointed, kNoPart);
  std::ranges::sort(focus.pointed);
  if (focus.selected != kNoPart) focus.selected = reference_part(focus.selected);
  return focus;
}

NumberRange PartitionTools::colour_range() const {
  return range_of(*settings.view.colour_by, *current(),
                  comparison() != nullptr ? reference().get() : nullptr);
}

const std::vector<Colour>& PartitionTools::colours(Side side) const {
  const PartNumber* number = shown_view().colour_by;
  const Scored before = comparison() != nullptr ? reference() : nullptr;
  return colours_[static_cast<std::size_t>(side)].get({current(), before, number}, [&] {
    if (number != nullptr) return number_colours(*scored(side), *number, colour_range());
    std::vector<Colour> colours = part_colours(*scored(side));
    if (side == Side::kBaseline)
      std::ranges::transform(comparison()->colours_before(), colours.begin(), palette::part);
    return colours;
  });
}

void PartitionTools::add_to(Picture& picture, Side side) const {
  const DeviceGraph& graph = document_.engine()->on_device();
  if (const PartitionPlayback* steps = playback()) return steps->add_to(picture);
  if (repartition() != nullptr) return load_.add_to(picture, graph, settings);
  if (const RunPlayback* run = run_playback()) run->add_to(picture);
  PartStyle shown = shown_view();
  const PartFocus lit = focus(side);
  // A part without a match has no ghosts to show there.
  if (shown.show == PartShow::kGhosts && side == Side::kBaseline && lit.selected == kNoPart)
    shown.show = PartShow::kCut;
  cache(side).add_to(
      picture, graph,
      {scored(side), colours(side), shown, lit,
       settings.only_movers && comparison() != nullptr ? comparison()->movers : nullptr});
  if (settings.tool != Tool::kPaint || !settings.fixes_painted || !picture.parts) return;
  picture.parts->layers = fixed_marks();
  picture.parts->emphasis.show = PartShow::kMarked;
}

std::shared_ptr<const Layers> PartitionTools::fixed_marks() const {
  const PartitionList::Entry& entry = list().current();
  const FixedParts& fixed = document_.partitions.settings().fixed;
  return fixed_marks_.get({entry, entry->strokes.revision(), fixed}, [&] {
    const std::vector<PartId> parts = entry->with_strokes_fixed(fixed);
    std::vector<std::uint8_t> marks(parts.size());
    std::ranges::transform(parts, marks.begin(),
                           [](PartId part) { return part == kNoPart ? kOutside : 0; });
    return std::make_shared<Layers>(document_.engine()->device(), marks);
  });
}

std::optional<Box> PartitionTools::take_flight(const std::shared_ptr<const Geometry>& geometry) {
  const auto mark = selection.take_flight();
  if (!mark) return std::nullopt;
  Picture picture{geometry, {}};
  add_to(picture, Side::kCurrent);
  return part_bounds(*picture.geometry, *current()->on_device, selection.selected(), *mark);
}

}  // namespace wavecut
