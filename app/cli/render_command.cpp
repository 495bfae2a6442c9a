// A session is set up as the window's would be, and the exporter takes its picture.
#include "app/cli/commands.hpp"
#include "app/cli/lesson/lesson_session.hpp"
#include "app/cli/stored_scene.hpp"
#include "app/model/lesson/library.hpp"
#include "app/model/session/captured_scene.hpp"
#include "app/model/session/session.hpp"
#include "app/model/viewport/warnings.hpp"
#include "app/scene/scene_file.hpp"
#include "app/ui/canvas/picture_exporter.hpp"
#include "app/ui/window/page_panes.hpp"
#include "core/text.hpp"
#include "engine/search/given.hpp"
#include "render/animation.hpp"
#include "render/offscreen_context.hpp"

namespace wavecut {
namespace {

Tab tab_for(const Options& options) {
  if (options.colour_by_part) return Tab::kPartition;
  return options.colour_by_field ? Tab::kGraph : Tab::kBfs;
}

Scene scene_of(const Options& options) {
  Scene scene{.graph = {options.graph, options.read},
              .viewport = options.viewport,
              .layout = options.layout,
              .found = options.found,
              .sources = options.sources,
              .setup = options.setup,
              .plan = {options.rule},
              .level = tab_for(options) == Tab::kGraph ? options.level.value_or(0) : 0,
              .chosen = {.selected = options.part},
              .playback = {options.colour_by_part ? "" : "widest"}};
  scene.viewport.tab = tab_for(options);
  ViewSettings& view = scene.viewport.view;
  if (options.order && view.kind.empty()) view.kind = views::kMatrix;
  if (options.layout.method != LayoutMethod::kAuto && view.kind.empty()) view.kind = views::kLayout;
  view.order =
      options.order.value_or(options.colour_by_part ? MatrixOrder::kPartition : MatrixOrder::kFile);
  if (options.animate || options.step) scene.viewport.partition_tab.tool = Tool::kWatch;
  return scene;
}

void show_graph(const Options& options, Session& session) {
  Scene scene = scene_of(options);
  TerminalProgress progress;
  PreparedScene prepared{open_engine(options, session.device())};
  Engine& engine = *prepared.engine;
  if (!options.result.empty()) {
    const auto check = std::make_shared<ResultCheck>(check_result_file(
        engine.graph(), options.result, scene.setup.ignore_direction, scene.sources));
    scene.sources.clear();
    for (const VertexId source : check->sources)
      scene.sources.push_back(engine.graph().ids[source]);
    prepared.search = std::make_shared<Search>(
        search_beside(engine, check, {check->sources, scene.setup, scene.plan}, progress));
    if (!check->valid()) scene.playback.step = std::to_string(check->parting_level(check->first));
  }
  prepared = prepare_scene(session.device(), scene, progress, prepared);
  const std::vector<FieldKind> fields = fields_of(scene.viewport.appearance, engine.graph());
  if (options.colour_by_part || scene.viewport.view.inputs().parts ||
      std::ranges::any_of(fields, [](const FieldKind& kind) { return kind.needs.parts; })) {
    // Geometric methods must see the layout that is shown.
    if (cuts_positions(options.partition)) prepared.settled = prepared.layout->settle(progress);
    const Scored scored = partition_for(options, engine, prepared.settled);
    if (options.part >= scored->metrics.part_count()) {
      throw Error("there is no part {}; this partition has parts 0 to {}", options.part.value_or(0),
                  scored->metrics.part_count() - 1);
    }
    PartitionEntry& entry = prepared.partitions.emplace_back(
        std::filesystem::path(options.partition_file).filename(), scored);
    if (options.partition_file.empty()) {
      entry.settings = partition_settings(options, engine);
      entry.title = describe(*entry.settings);
    }
  }
  session.loader.adopt(scene, std::move(prepared));
}

void show_stored_scene(const Options& options, Session& session) {
  auto [scene, lesson, page] = read_named_scene(options);
  ViewportSettings& shown = scene.viewport;
  if (options.k) {
    if (!options.fixed_file.empty()) throw UsageError("--fixed needs a graph, not a scene");
    scene.partitions.push_back({"", options.partition});
    scene.chosen = {};
    shown.partition_tab = {.view = shown.partition_tab.view};
    if (options.animate || options.step) shown.partition_tab.tool = Tool::kWatch;
  }
  if (options.colour_chosen) {
    const Tab tab = tab_for(options);
    if (std::exchange(shown.tab, tab) != tab || options.k) scene.playback.step.clear();
    shown.partition_tab.view.colour_by = options.viewport.partition_tab.view.colour_by;
    if (tab == Tab::kGraph) shown.appearance.colour = options.viewport.appearance.colour;
  }
  AppearanceSettings asked = options.viewport.appearance;
  Settings given = settings_of(asked);
  for (const Setting& setting : settings_of(shown.appearance))
    if (options.appearance_keys.contains(setting.key))
      setting.assign(take(given, setting.key).value());
  shown.view.both_directions |= options.viewport.view.both_directions;
  if (options.level && shown.tab == Tab::kGraph) {
    if (shown.appearance.colour.empty() && !options.colour_by_field) shown.tab = Tab::kBfs;
    if (shown.tab == Tab::kGraph) scene.level = *options.level;
  }
  if (scene.is_record) check_outputs({options.saved_scene}, {options.graph});
  scene.playback.play = false;
  TerminalProgress progress;
  PreparedScene prepared = prepare_scene(session.device(), scene, progress);
  prepared.engine->host().protect_from(options.out);
  // A page's words are not of other parts or colours.
  if (!lesson || options.without_panes || options.without_legend || options.colour_chosen)
    return session.loader.adopt(scene, std::move(prepared));
  session.lessons.adopt({lesson, page, page, options.lesson_seeds.front()}, scene, prepared);
  session.searches_unasked = true;  // for what its words say of levels
}

void seek_asked_step(const Options& options, Viewport& viewport, Report& report) {
  Timeline* run = viewport.timeline();
  if (run == nullptr && options.step)
    throw Error("there is no step {}; nothing here has steps", *options.step);
  if (const auto* shown = viewport.field(); shown != nullptr && shown->field.kind.needs.level) {
    if (const std::size_t last = viewport.search.timeline.size() - 1; options.level > last)
      throw Error("there is no level {}; this search has levels 0 to {}", options.level.value_or(0),
                  last);
  }
  if (run == nullptr) return;
  const bool levels = viewport.shows_search();
  const char* noun = levels ? "level" : "step";
  const std::size_t last = run->size() - 1;
  const std::size_t step =
      options.step.value_or(run->noun() == "level" && options.level ? *options.level : run->step());
  if (step > last) {
    throw Error("there is no {0} {1}; this {2} has {0}s 0 to {3}", noun, step,
                levels ? "search" : "run", last);
  }
  run->seek(static_cast<std::ptrdiff_t>(step));
  if (!levels) report.json["steps"] = last + 1;
  if (options.animate) return;
  report.json[noun] = step;
  report.line(levels ? "Level" : "Step", fmt::format("{} of 0 to {}{}{}", step, last,
                                                     levels ? "" : ". ", viewport.sentence()));
}

void describe_view(const Viewport& viewport, Report& report) {
  const std::string& name = viewport.arranger.target_view().kind;
  const LayoutSettings& used = viewport.layout.placement()->settings;
  report.json.update(
      {{"view", name}, {"layout", name_of(used.method)}, {"dimensions", used.dimensions}});
  report.line("View", viewport.arranger.shows_layout()
                          ? fmt::format("{} layout, {}D", name_of(used.method), used.dimensions)
                          : name);
  report.warn(search_warnings(viewport));
  report.warn(run_warnings(viewport));
  if (const auto& search = viewport.document().searcher.result(); search && search->checked) {
    if (!search->checked->valid()) report.warn({search->checked->why});
    report.warn(search->checked->warnings());
  }
  if (viewport.settings.view.both_directions && !viewport.compares_directions())
    report.warn({"--both-directions needs the picture of a search, and this is none"});
  if (viewport.kept() != nullptr && viewport.kept()->count == 0)
    report.warn({"the filter keeps no vertex"});
  if (viewport.shows_parts()) report.warn(viewport.parts.current()->outcome.warnings);
}

}  // namespace

Report run_render(const Options& options, Device& device) {
  const OffscreenContext context(device.backend());
  Session session(device, [] {});
  Viewport& viewport = session.viewport;
  session.searches_unasked = viewport.arranger.measures_orders = false;
  session.document.partitions.keep_method();
  if (names_scene_or_lesson({options.graph, options.read})) {
    show_stored_scene(options, session);
  } else {
    show_graph(options, session);
  }
  session.finish();
  std::ignore = viewport.search.take_flight();  // a picture shows the whole graph
  Report report(session.device(), session.document.graph(), result_uses(viewport));
  describe_view(viewport, report);
  session.lessons.check_now();
  if (Timeline* run = viewport.timeline(); session.lessons.run && run != nullptr)
    run->seek(session.lessons.run->page().still_step(run->step(), run->size()));
  seek_asked_step(options, viewport, report);

  ui::Framing framing{options.width, options.height, options.theme, !options.without_legend,
                      options.title};
  std::optional<ui::PagePanes> panes;
  if (session.lessons.run) {
    session.homework.update();
    report.warn(faults_of(*session.lessons.run));
    panes.emplace(session, ui::PagePanes::For::kSlide);
    framing.scale = std::min(options.width / 1280.0F, options.height / 720.0F);
    framing.counts_steps =
        session.lessons.run->page().shows_steps() && !session.lessons.run->page().plots;
    framing.other_text = session.lessons.run->lesson->all_text();
  }
  ui::PictureExporter::Surround surround;
  if (panes) surround = [&](ui::Area room) { return panes->draw(room); };
  ui::PictureExporter exporter(viewport, session.device(), framing, surround);
  if (options.animate) {
    const std::size_t frames = exporter.start_animation(options.video);
    TerminalProgress progress;
    progress.begin("Drawing frames");
    write_animation(
        options.out, frames, [&](std::size_t) { return exporter.next_frame(); }, progress);
    report.json["frames"] = frames;
  } else {
    exporter.still(options.out)();
  }
  if (!options.saved_scene.empty()) {
    Scene scene = capture_scene(viewport);
    scene.checksum = session.document.engine()->checksum();
    write_scene(options.saved_scene, std::move(scene));
    report.line("Scene", options.saved_scene);
  }

  const Renderer& renderer = exporter.renderer();
  report.json.update({{"file", options.out},
                      {"width", options.width},
                      {"height", options.height},
                      {"drawing", name_of(renderer.path())},
                      {"sharing", name_of(renderer.sharing())},
                      {"gl_renderer", gl_renderer_name()}});
  report.line("Drawing", fmt::format("{}, {}, {}", name_of(renderer.path()),
                                     name_of(renderer.sharing()), gl_renderer_name()));
  report.line("Wrote", fmt::format("{} ({} by {})", options.out, options.width, options.height));
  return report;
}

}  // namespace wavecut
