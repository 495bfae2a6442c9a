#include "app/model/viewport/viewport.hpp"

#include "core/io/text/text_file.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut {

Viewport::Viewport(const Document& document, Jobs& jobs, Messages& messages)
    : layout(jobs),
      arranger(layout, settings.view, jobs),
      search(document.searcher),
      parts(document, settings.partition_tab, jobs),
      dfs(jobs),
      dissection(jobs),
      appearance(settings.appearance, jobs),
      document_(document),
      messages_(messages) {}

void Viewport::show(const Scene& scene, FirstLayout first, VertexId found_vertex) {
  settings = scene.viewport;
  if (Hotspot& load = settings.partition_tab.load; load.centre == kNoVertex)
    load.centre = document_.engine()->default_source();
  found = found_vertex;
  picked.clear();
  camera_is_set_ = settings.camera.has_value();
  arranger.cancel();
  parts.cancel();
  neighbourhood_ = {};
  if (first.run) {
    layout.show(document_.engine(), std::move(first.run), std::move(first.settled), scene.stored);
    arranger.show(document_.engine(), std::move(first.geometry));
    parts.clear();
  }
  dfs.clear();
  dissection.clear();
  appearance.show(document_.engine(), layout.first_settings().method == LayoutMethod::kForce);
  const PartId part = scene.chosen.selected.value_or(kNoPart);
  parts.selection.pointed.clear();
  if (parts.current())
    parts.selection.select(part < parts.current()->metrics.part_count() ? part : kNoPart);
  settings.partition_tab.view.uncover = scene.viewport.partition_tab.view.uncover;
  search.release();
  search.pause_at(scene.level);
  show_tab(settings.tab);
  start_ = scene.playback;
}

void Viewport::close() {
  layout.show(nullptr, nullptr, nullptr, {});
  arranger.show(nullptr, nullptr);
  parts.clear();
  search.release();
  inside = {};
  dfs.clear();
  dissection.clear();
  appearance.show(nullptr, false);
  neighbourhood_ = {};
}

void Viewport::update(double elapsed_seconds) {
  // Vertices must not move away from under the brush.
  const Scored grouping = uses(Tool::kPaint) ? parts.list().unpainted() : parts.current();
  const ViewSubject subject{document_.searcher.result(), grouping};
  const bool by_level = settings.tab == Tab::kGraph
                            ? appearance.colours_by_search()
                            : settings.plays_search() && settings.tab != Tab::kPartition;
  arranger.update(subject, by_level, uses(Tool::kWatch), layout.update(), elapsed_seconds);
  const ViewInputs wanted = arranger.wanted();
  if ((wanted.parts && !subject.scored && document_.partitions.stopped()) ||
      (wanted.search && !subject.search && document_.searcher.stopped()))
    arranger.give_up();
  follow_walk();
  const bool replaced = layout.take_replaced();
  if ((arranger.take_change() || replaced) && !camera_is_set_) settings.camera.reset();
  start_playback();
}

void Viewport::start_missing_jobs() {
  parts.update(shows_parts(), layout.last_settled());
  arranger.start_missing_job();
  appearance.start_missing_job(settings.tab == Tab::kGraph);
  if (wants(InsideTool::kDissection)) dissection.start_missing_job(document_.engine());
  if (wants_parallel_dfs()) dfs.follow(document_.engine(), document_.searcher.result());
  if (arranger.wanted().positions) layout.settle();
  layout.copy_to_host();
}

void Viewport::follow_walk() {
  if (settings.tab == Tab::kInside && document_.engine())
    inside.follow(document_.graph(), document_.searcher.result(), settings.inside);
}

void Viewport::start_playback() {
  Timeline* run = timeline();
  if (!start_ || run == nullptr) return;
  const PlaybackStart start = *start_;
  start_.reset();
  constexpr std::string_view kLast = "last ";
  const bool last = start.step.starts_with(kLast);
  std::optional<std::size_t> step = run->find(start.step.substr(last ? kLast.size() : 0), last);
  if (constexpr std::string_view kBefore = "before "; start.step.starts_with(kBefore)) {
    step = run->find(start.step.substr(kBefore.size()), false);
    if (step && *step > 0) --*step;
  }
  if (const auto number = to_whole(start.step))
    step = std::min<std::size_t>(*number, run->size() - 1);
  if (start.step.empty()) step = shows_search() ? run->step() : 0;
  if (start.step == "last") step = run->size() - 1;
  if (start.step == "widest" && shows_search())
    step = document_.searcher.result()->run.widest_level();
  if (!step)
    messages_.error =
        fmt::format("the scene asks for the step {}, and its run has none", excerpt(start.step));
  run->seek(static_cast<std::ptrdiff_t>(step.value_or(0)));
  run->speed = start.speed;
  if (start.play) run->play();
}

void Viewport::show_tab(Tab tab) {
  settings.tab = tab;
  start_.reset();
  parts.resume();
  appearance.resume();
  dfs.resume();
  dissection.resume();
  ++requests_;
  follow_walk();
}

void Viewport::show_view(const std::string& kind, MatrixOrder order) {
  messages_.clear();
  arranger.cancel();
  camera_is_set_ = false;
  ++requests_;
  // Whoever turns to the matrix of a partition wants its blocks.
  ViewSettings& view = settings.view;
  const bool arriving = kind == views::kMatrix && view.kind != kind;
  view.order =
      arriving && shows_parts() && order == MatrixOrder::kFile ? MatrixOrder::kPartition : order;
  if (arriving && shows_dissection() && order == MatrixOrder::kFile)
    view.order = MatrixOrder::kDissection;
  view.kind = kind;
}

void Viewport::lay_out(const LayoutSettings& wanted) {
  messages_.clear();
  camera_is_set_ = false;
  layout.change(wanted);
}

bool Viewport::needs_search() const {
  return settings.needs_search() || arranger.wanted().search || field_needs().search;
}

bool Viewport::needs_partition() const {
  return settings.tab == Tab::kPartition || settings.view.inputs().parts || field_needs().parts;
}

bool Viewport::shows_nets() const {
  const bool plain_parts = shows_parts() && timeline() == nullptr && !uses(Tool::kLoad) &&
                           parts.shown_view().show == PartShow::kAll;
  const Geometry& geometry = *arranger.geometry();
  return document_.graph().nets && (settings.tab == Tab::kGraph || plain_parts) &&
         geometry.fold == 0 && !geometry.cells;
}

bool Viewport::shows_search() const {
  return settings.plays_search() && document_.searcher.result() &&
         (settings.tab != Tab::kPartition || shows_parts());
}

FieldInputs Viewport::field_inputs() const {
  const std::shared_ptr<const Search>& result = document_.searcher.result();
  return {*document_.engine(), result, search.level(),
          result ? search.direction() : Direction::kPush, parts.current()};
}

const Appearance::Coloured* Viewport::field() const {
  return settings.tab == Tab::kGraph ? appearance.colours(field_inputs()) : nullptr;
}

// A partitioner's steps are drawn on coarser graphs, whose vertices have no fields.
const Appearance::Sized* Viewport::size_field() const {
  return uses(Tool::kWatch) ? nullptr : appearance.sizes(field_inputs());
}

const Field* Viewport::label_field() const { return appearance.labels(field_inputs()); }

const Timeline* Viewport::timeline() const {
  if (!document_.engine()) return nullptr;
  if (shows_search()) return &search.timeline;
  if (shows_parallel_dfs()) return &dfs.timeline;
  if (shows_dissection()) return &dissection.timeline;
  if (shows_walk()) return uses(InsideTool::kEdit) ? nullptr : &inside.timeline;
  return shows_parts() ? parts.timeline() : nullptr;
}

Picture Viewport::picture(const View& view, Side side) const {
  Picture picture{arranger.geometry(), view};
  picture.neighbourhood = neighbourhood();
  if (shows_search()) search.add_to(picture, direction(side), !shows_work() && !shows_parts());
  if (shows_work()) picture.work = search.work();
  if (shows_parts()) parts.add_to(picture, side);
  if (shows_walk()) inside.add_to(picture);
  if (shows_parallel_dfs()) dfs.add_to(picture);
  if (shows_dissection()) dissection.add_to(picture);
  if (const Appearance::Coloured* shown = field()) {
    picture.field = shown->colours;
    picture.exact_colours = shown->legend.own_colours();
  }
  if (!uses(Tool::kWatch)) appearance.add_to(picture, field_inputs());
  if (shows_nets()) picture.nets = {document_.engine(), &document_.engine()->on_device().pins};
  return picture;
}

std::shared_ptr<const Neighbourhood> Viewport::neighbourhood() const {
  if (found == kNoVertex) return nullptr;
  const std::shared_ptr<const DeviceTree> tree =
      shows_search() ? document_.searcher.result()->tree : nullptr;
  return neighbourhood_.get({found, settings.view.hops, tree}, [&] {
    return std::make_shared<Neighbourhood>(find_neighbourhood(
        document_.engine()->on_device().edges, found, settings.view.hops, tree.get()));
  });
}

VertexFacts Viewport::facts(VertexId vertex) const {
  VertexFacts facts{vertex};
  if (const std::shared_ptr<const Search>& result = document_.searcher.result();
      result && !shows_parallel_dfs() && !shows_dissection()) {
    facts.level = result->tree->levels.download_at(vertex);
    facts.parent = result->tree->parents.download_at(vertex);
  }
  // Those two tools have another partition on screen.
  if (parts.current() && !uses(Tool::kWatch) && !uses(Tool::kLoad))
    facts.part = parts.current()->outcome.partition.parts[vertex];
  if (shows_work()) facts.work = search.work()->edges.download_at(vertex);
  return facts;
}

}  // namespace wavecut
