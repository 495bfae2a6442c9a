// The model's scenes: showing one, taking one down, and turning a lesson's pages.
#include "app/model/model.hpp"
#include "app/scene/library.hpp"
#include "app/scene/scene_file.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut {

Worker::Finish Model::load_scene_or_lesson(const std::string& name, Progress& progress) {
  progress.begin("Reading");
  std::variant<Scene, Lesson> read = read_scene_or_lesson(name);
  std::shared_ptr<const Lesson> course;
  if (auto* pages = std::get_if<Lesson>(&read))
    course = std::make_shared<Lesson>(std::move(*pages));
  const auto shown =
      std::make_shared<Scene>(course ? course->pages.front().scene : std::get<Scene>(read));
  return [=, this, staging = stage_scene(device(), *shown, progress)] {
    lesson = course ? std::optional(LessonRun{course}) : std::nullopt;
    adopt(*shown, staging);
    std::error_code absent;
    keep(work(), course || !std::filesystem::exists(name, absent) ? "" : name);
  };
}

void Model::show_scene(Scene scene, Worker::Finish then) {
  clear_messages();
  start_loading([this, scene = std::make_shared<Scene>(std::move(scene)),
                 then = std::move(then)](Progress& progress) {
    return [=, this, staging = stage_scene(device(), *scene, progress)] {
      adopt(*scene, staging);
      then();
    };
  });
}

void Model::turn_to(std::size_t page) {
  if (!lesson || rescue_ || page >= lesson->lesson->pages.size()) return;
  const auto turn = [this, page, course = lesson->lesson, from = lesson->shown] {
    clear_messages();
    const Scene& scene = course->pages[page].scene;
    Staging kept;
    if (document_ && scene.graph.same_as(source_)) {
      kept = {document_, nullptr, profiler.profile().search};
      for (const auto& entry : inspector_->list.entries()) kept.partitions.push_back(*entry);
    }
    const Scene& before = course->pages[from].scene;
    const bool lay_out = !kept.document || scene.layout != before.layout ||
                         !before.stored.points.empty() || stage_->edits() > 0;
    lesson = {course, from, page};
    loader_.cancel();
    loading_ = {};
    // Only one thread may search a document.
    (kept.document ? searcher_ : loader_).start([=, this, &scene](Progress& progress) {
      return [=, this, &scene, staging = stage_scene(device(), scene, progress, kept, lay_out)] {
        adopt(scene, staging);
        lesson = {course, page, page};
        keep(work(), {});
      };
    });
    if (!kept.document) searcher_.cancel();
  };
  // A question would spoil a talk, and a page always starts afresh.
  if (presenting) return turn();
  unless_unsaved(turn);
}

void Model::advance_tour(double elapsed_seconds) {
  if (!lesson || !lesson->lesson->tour || lesson->wanted != lesson->shown || question) return;
  if (busy() == nullptr) lesson->seconds += elapsed_seconds;
  if (lesson->seconds < lesson->page().seconds) return;
  lesson->seconds = 0;
  turn_to((lesson->shown + 1) % lesson->lesson->pages.size());
}

void Model::adopt_inspector(const Scene& scene, std::vector<PartitionEntry> partitions) {
  const InspectorScene& wanted = scene.inspector;
  const std::size_t current =
      wanted.current.value_or(std::max<std::size_t>(partitions.size(), 1) - 1);
  const auto baseline = wanted.current || wanted.baseline || current == 0
                            ? wanted.baseline
                            : std::optional(current - 1);
  Inspector& inspector = *inspector_;
  inspector.list = {std::move(partitions), current, baseline};
  inspector.tool = wanted.tool;
  inspector.view = wanted.view;
  inspector.only_movers = wanted.only_movers;
  inspector.network = wanted.network;
  inspector.pointed.clear();
  inspector.load_trial.hotspot = wanted.load.value_or(Hotspot{document_->default_source()});
  inspector.load_trial.shown = wanted.load_shown;
  inspector.load_trial.only_movers = wanted.load_only_movers;
  if (!partition()) return;
  partition_settings_ = inspector.list.current()->settings.value_or(partition_settings_);
  const PartId part = wanted.selected.value_or(kNoPart);
  inspector.select(part < partition()->metrics.part_count() ? part : kNoPart);
}

void Model::adopt(const Scene& scene, Staging staging) {
  auto stage = staging.layout ? std::make_unique<Stage>(staging.document, staging.layout) : nullptr;
  for (Worker* worker : {&searcher_, &scorer_, &sweeper_, &arranger_}) worker->cancel();
  stop_partitioning();
  if (staging.document != document_) {
    inside.change = document_ && source_.sketch && scene.graph.sketch
                        ? change_between(document_->graph(), staging.document->graph())
                        : CsrChange();
    inside.pointed = inside.pointing = {};
    profiler = {};
    // These suit one graph only.
    if (partition_settings_.imbalance.size() > 1) partition_settings_.imbalance.clear();
    partition_settings_.shares.clear();
    partition_settings_.start.reset();
    partition_settings_.hotspot.reset();
  }
  source_ = scene.graph;
  document_ = staging.document;
  if (stage) {
    layouter_.cancel();
    mirrorer_.cancel();
    mirrored_.reset();
    mirror_ = {scene.layout, scene.stored};
    stage_ = std::move(stage);
    inspector_ = std::make_unique<Inspector>(document_, geometry());
    stage_scene_ = layout_edits_ = 0;
  }
  stage_->view = scene.view;
  stage_->found = staging.found;
  stage_->hops = scene.hops;
  camera = scene.camera;
  camera_is_set_ = camera.has_value();
  question.reset();
  sketches = {};
  colour_by_work = scene.colour_by_work;
  search_settings_ = staging.search->settings;
  show(staging.search);
  timeline.seek(scene.level);
  adopt_inspector(scene, std::move(staging.partitions));
  inside.settings = scene.inside;
  set_mode(scene.mode);
  cue_ = scene.cue;
}

void Model::adopt_graph(Scene scene, const Staging& staging) {
  scene.mode = mode_;
  scene.inside = inside.settings;
  scene.colour_by_work = colour_by_work;
  scene.cue = {.play = mode_ != Tab::kInside, .speed = timeline.speed};
  lesson.reset();
  adopt(scene, staging);
  keep(work(), {});
}

void Model::follow_cue() {
  Timeline* run = running();
  if (!cue_ || run == nullptr) return;
  const PlaybackStart cue = *cue_;
  cue_.reset();
  constexpr std::string_view kLast = "last ";
  const bool last = cue.step.starts_with(kLast);
  std::optional<std::size_t> step = run->find(cue.step.substr(last ? kLast.size() : 0), last);
  if (const auto number = to_whole(cue.step))
    step = std::min<std::size_t>(*number, run->size() - 1);
  if (cue.step.empty()) step = run == &timeline ? run->step() : 0;
  if (cue.step == "last") step = run->size() - 1;
  if (cue.step == "widest" && run == &timeline) step = search().run.widest_level();
  if (!step)
    error = fmt::format("the scene asks for the step {}, and its run has none", excerpt(cue.step));
  run->seek(static_cast<std::ptrdiff_t>(step.value_or(0)));
  run->speed = cue.speed;
  if (cue.play) run->play();
}

Scene Model::scene() const {
  Scene scene = scene_without_positions();
  // A layout that nobody has looked at has not settled.
  const std::optional<ViewKind> shown = stage_->target_view().kind;
  if (stage_->settled() || shown == ViewKind::kLayout || shown == ViewKind::kParts)
    scene.stored = stored(*stage_->placement());
  return scene;
}

Scene Model::scene_without_positions() const {
  const Graph& graph = document_->graph();
  Scene scene{.graph = source_, .mode = mode_, .camera = camera, .view = stage_->view};
  const ViewSettings& shown = stage_->target_view();
  if (!uses(Tool::kWatch)) {
    scene.view.kind = scene.view.kind ? scene.view.kind : shown.kind;
    scene.view.tree_only = scene.view.tree_only ? scene.view.tree_only : shown.tree_only;
  }
  scene.layout = stage_->placement()->settings;
  if (stage_->found != kNoVertex) scene.found = graph.ids[stage_->found];
  scene.hops = stage_->hops;

  for (const VertexId v : search_settings_.sources) scene.sources.push_back(graph.ids[v]);
  scene.setup = search_settings_.setup;
  scene.plan = search_settings_.plan;
  scene.level = static_cast<Level>(timeline.step());
  scene.colour_by_work = colour_by_work;
  scene.inside = inside.settings;
  if (shows_walk()) scene.cue.step = std::to_string(inside.timeline.step());

  const Inspector& inspector = *inspector_;
  scene.inspector = {.tool = inspector.tool,
                     .view = inspector.view,
                     .only_movers = inspector.only_movers,
                     .network = inspector.network,
                     .load = inspector.load_trial.hotspot,
                     .load_shown = inspector.load_trial.shown,
                     .load_only_movers = inspector.load_trial.only_movers};
  for (const PartitionList::Entry& entry : inspector.list.entries()) {
    if (entry == inspector.list.current()) scene.inspector.current = scene.partitions.size();
    if (entry == inspector.list.baseline()) scene.inspector.baseline = scene.partitions.size();
    scene.partitions.push_back(stored(*entry));
  }
  if (inspector.selected() != kNoPart) scene.inspector.selected = inspector.selected();
  if (shows_parts() && inspector.film() != nullptr)
    scene.cue.step = std::to_string(inspector.film()->timeline.step());
  return scene;
}

void Model::save_scene(const std::filesystem::path& path, Worker::Finish then) try {
  if (!lower_case(path.string()).ends_with(".json")) {
    error = fmt::format("{}: a scene's name must end in .json", path.string());
    return;
  }
  save(
      path,
      [path, document = document_, taken = std::make_shared<Scene>(scene())] {
        taken->checksum = document->checksum();
        write_scene(path, std::move(*taken));
      },
      [this, path, document = document_, kept = work(), then = std::move(then)] {
        if (document != document_) return;
        keep(kept, path);
        recent = add_recent_file({path.string()});
        then();
      });
} catch (const DeviceFault& fault) {
  fail(fault);
  error = kNotSaved;
}

}  // namespace wavecut
