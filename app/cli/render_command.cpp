// The model is set as the window's would be, and the exporter takes its picture.
#include "app/cli/commands.hpp"
#include "app/model/model.hpp"
#include "app/scene/library.hpp"
#include "app/scene/scene_file.hpp"
#include "app/ui/canvas/picture_exporter.hpp"
#include "core/text.hpp"
#include "render/animation.hpp"
#include "render/offscreen_context.hpp"

namespace wavecut {
namespace {

Scene scene_of(const Options& options) {
  Scene scene{.graph = {options.graph, options.read},
              .mode = options.colour_by_part ? Tab::kPartition : Tab::kBfs,
              .layout = options.layout,
              .view = options.scene,
              .found = options.found,
              .hops = options.hops,
              .sources = options.sources,
              .setup = options.setup,
              .plan = {options.rule},
              .cue = {options.colour_by_part ? "" : "widest"}};
  ViewSettings& view = scene.view;
  if (options.order && !view.kind) view.kind = ViewKind::kMatrix;
  if (options.layout.method != LayoutMethod::kAuto && !view.kind) view.kind = ViewKind::kLayout;
  view.order =
      options.order.value_or(options.colour_by_part ? MatrixOrder::kPartition : MatrixOrder::kFile);
  scene.inspector.view = options.view;
  scene.inspector.selected = options.part;
  if (options.animate || options.step) scene.inspector.tool = Tool::kWatch;
  return scene;
}

void show_graph(const Options& options, Model& model) {
  const Scene scene = scene_of(options);
  TerminalProgress progress;
  Staging staging =
      stage_scene(model.device(), scene, progress, {open_document(options, model.device())});
  Document& document = *staging.document;
  if (options.colour_by_part || scene.view.needs_parts()) {
    // Geometric methods and films must see the layout that is shown.
    if (info_of(options.partition.method).family == Family::kGeometric || options.animate ||
        options.step)
      document.set_placement(staging.layout->settle(progress));
    const Scored scored = partition_for(options, document);
    if (options.part >= scored->metrics.part_count()) {
      throw Error("there is no part {}; this partition has parts 0 to {}", options.part.value_or(0),
                  scored->metrics.part_count() - 1);
    }
    PartitionEntry& entry = staging.partitions.emplace_back(
        std::filesystem::path(options.partition_file).filename(), scored);
    if (options.partition_file.empty()) {
      entry.settings = partition_settings(options, document);
      entry.title = describe(*entry.settings);
    }
  }
  model.adopt(scene, std::move(staging));
}

Scene read_asked_scene(const Options& options) {
  const std::variant<Scene, Lesson> read = read_scene_or_lesson(options.graph);
  const auto* lesson = std::get_if<Lesson>(&read);
  const std::size_t pages = lesson != nullptr ? lesson->pages.size() : 1;
  const std::size_t page = options.page.value_or(1);
  if (page > pages)
    throw Error("{}: there is no page {}; it has {}", options.graph, page, counted(pages, "page"));
  return lesson != nullptr ? lesson->pages[page - 1].scene : std::get<Scene>(read);
}

void show_stored_scene(const Options& options, Model& model) {
  Scene scene = read_asked_scene(options);
  if (options.k) {
    scene.partitions.push_back({"", options.partition});
    scene.inspector = {.view = scene.inspector.view};
    if (options.animate || options.step) scene.inspector.tool = Tool::kWatch;
  }
  if (options.colour_chosen) {
    const Tab mode = options.colour_by_part ? Tab::kPartition : Tab::kBfs;
    if (std::exchange(scene.mode, mode) != mode || options.k) scene.cue.step.clear();
    scene.inspector.view.colour_by = options.view.colour_by;
  }
  if (options.level && scene.mode == Tab::kGraph) scene.mode = Tab::kBfs;
  scene.cue.play = false;
  TerminalProgress progress;
  Staging staging = stage_scene(model.device(), scene, progress);
  staging.document->protect_from(options.out);
  model.adopt(scene, std::move(staging));
}

void seek_asked_step(const Options& options, Model& model, Report& report) {
  Timeline* run = model.running();
  if (run == nullptr && options.step)
    throw Error("there is no step {}; nothing here has steps", *options.step);
  if (run == nullptr) return;
  const bool levels = run == &model.timeline;
  const char* noun = levels ? "level" : "step";
  const std::size_t last = run->size() - 1;
  const std::size_t step =
      options.step.value_or(levels && options.level ? *options.level : run->step());
  if (step > last) {
    throw Error("there is no {0} {1}; this {2} has {0}s 0 to {3}", noun, step,
                levels ? "search" : "run", last);
  }
  run->seek(static_cast<std::ptrdiff_t>(step));
  if (!levels) report.json["steps"] = last + 1;
  if (options.animate) return;
  report.json[noun] = step;
  report.line(levels ? "Level" : "Step",
              fmt::format("{} of 0 to {}{}{}", step, last, levels ? "" : ". ", model.sentence()));
}

void describe_view(const Model& model, Report& report) {
  const ViewKind kind = model.stage().target_view().kind.value_or(ViewKind::kLayout);
  const std::string_view name = kViewNames[static_cast<std::size_t>(kind)];
  const LayoutSettings& used = model.stage().placement()->settings;
  report.json.update(
      {{"view", name}, {"layout", name_of(used.method)}, {"dimensions", used.dimensions}});
  report.line("View", kind == ViewKind::kLayout
                          ? fmt::format("{} layout, {}D", name_of(used.method), used.dimensions)
                          : std::string(name));
  report.warn(model.search_warnings());
  if (model.shows_parts()) report.warn(model.partition()->outcome.warnings);
}

}  // namespace

Report run_render(const Options& options, Device& device) {
  const OffscreenContext context(device.backend());
  Model model(device, [] {});
  model.measures_orders = false;
  if (names_scene_or_lesson({options.graph, options.read})) {
    show_stored_scene(options, model);
  } else {
    show_graph(options, model);
  }
  model.finish();
  Report report(model.device(), model.document()->graph(), model.result_uses());
  describe_view(model, report);
  seek_asked_step(options, model, report);

  ui::PictureExporter exporter(
      model, {options.width, options.height, options.theme, !options.without_legend});
  if (options.animate) {
    const std::size_t frames = exporter.start_film();
    TerminalProgress progress;
    progress.begin("Drawing frames");
    write_animation(
        options.out, frames, [&](std::size_t) { return exporter.next_frame(); }, progress);
    report.json["frames"] = frames;
  } else {
    exporter.still(options.out)();
  }
  if (!options.saved_scene.empty()) {
    Scene scene = model.scene();
    scene.checksum = model.document()->checksum();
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
