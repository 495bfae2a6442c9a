#include <algorithm>

#include "app/cli/commands.hpp"
#include "app/model/film_scene.hpp"
#include "app/model/layout_job.hpp"
#include "app/model/partitioning.hpp"
#include "render/animation.hpp"
#include "render/camera.hpp"
#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"

namespace wavecut {
namespace {

Level choose_level(const Options& options, const BfsRun& run) {
  const auto widest = std::ranges::max_element(run.levels, {}, &LevelRecord::frontier);
  const Level level = options.level.value_or(static_cast<Level>(widest - run.levels.begin()));
  if (level >= run.levels.size()) {
    throw Error("there is no level {}; this search has levels 0 to {}", level,
                run.levels.size() - 1);
  }
  return level;
}

void show_parts(const Options& options, Document& document, const Scored& scored,
                Picture& picture) {
  const PartFocus focus{.selected = options.part.value_or(kNoPart)};
  if (options.part >= scored->metrics.part_count()) {
    throw Error("there is no part {}; this partition has parts 0 to {}", focus.selected,
                scored->metrics.part_count() - 1);
  }
  const PartNumber* number = options.view.colour_by;
  const std::vector<Colour> colours =
      number != nullptr ? number_colours(*scored, *number, range_of(*number, *scored))
                        : part_colours(*scored);
  PartScene().dress(picture, document.on_device(), {scored, colours, options.view, focus});
}

// `draw` shows where the timeline stands. Returns the number of frames.
std::size_t write_run(const std::string& path, Timeline& timeline,
                      const std::function<Image()>& draw) {
  timeline.loop = false;
  timeline.play();
  const auto frames = static_cast<std::size_t>((timeline.seconds() + 1) * kFramesPerSecond);
  write_animation(path, frames, [&](std::size_t) {
    Image image = draw();
    timeline.advance(1.0 / kFramesPerSecond);
    return image;
  });
  return frames;
}

std::size_t write_search(const std::string& path, const Search& search, Picture picture,
                         Renderer& renderer) {
  Timeline timeline;
  timeline.set_steps("level", {{search.run.levels.size(), "", {}}});
  return write_run(path, timeline, [&] {
    const auto level = static_cast<Level>(timeline.step());
    picture.moment = search.moment(level, search.run.levels[level].direction, timeline.phase());
    return renderer.snapshot(picture);
  });
}

void show_steps(const Options& options, Document& document, const ScoredPartition& scored,
                Picture& picture, Renderer& renderer, Report& report) {
  auto film = std::make_shared<Film>();
  Progress progress;
  run_partitioner(document, partition_settings(options, document), progress, film.get());
  FilmScene scene(film, picture.geometry, part_colours(scored));
  const std::size_t last = scene.timeline.size() - 1;
  report.json["steps"] = last + 1;
  if (!options.step) {
    report.json["frames"] = write_run(options.out, scene.timeline, [&] {
      scene.dress(picture);
      return renderer.snapshot(picture);
    });
    return;
  }
  if (*options.step > last)
    throw Error("there is no step {}; this run has steps 0 to {}", *options.step, last);
  scene.timeline.seek(static_cast<std::ptrdiff_t>(*options.step));
  scene.dress(picture);
  report.line("Step", fmt::format("{} of 0 to {}. {}", *options.step, last, scene.step().caption));
}

// The geometry, the camera, and the search's tree if that is what colours show.
Picture set_scene(const Options& options, Document& document, LayoutJob& job,
                  const ViewSubject& subject, bool steps, Report& report) {
  const Graph& graph = document.graph();
  TerminalProgress progress;
  ViewSettings view = options.scene;
  if (options.order && !view.kind) view.kind = ViewKind::kMatrix;
  if (options.layout.method != LayoutMethod::kAuto && !view.kind) view.kind = ViewKind::kLayout;
  view.order =
      options.order.value_or(subject.scored ? MatrixOrder::kPartition : MatrixOrder::kFile);
  view = view.decided(graph, job.latest()->settings, subject.search != nullptr);
  if (view.kind == ViewKind::kLayout || view.kind == ViewKind::kParts)
    document.set_placement(job.settle(progress));
  const auto layout =
      steps ? document.draw(progress)
            : std::make_shared<Geometry>(seen_from(*job.latest(), view.orbit, view.filled));
  const std::string_view name =
      kViewNames[static_cast<std::size_t>(view.kind.value_or(ViewKind::kLayout))];
  const LayoutSettings& used = job.latest()->settings;
  report.json.update(
      {{"view", name}, {"layout", name_of(used.method)}, {"dimensions", used.dimensions}});
  report.line("View", view.kind == ViewKind::kLayout
                          ? fmt::format("{} layout, {}D", name_of(used.method), used.dimensions)
                          : std::string(name));

  // Lines keep their look at any size.
  const float ink =
      std::max(1.0F, static_cast<float>(std::min(options.width, options.height)) / 900);
  Picture picture{
      arrange(graph, layout, view, subject_for(options, document, view, subject), progress)
          .geometry,
      {.width = options.width, .height = options.height, .ink = ink},
      subject.search ? subject.search->tree : nullptr};
  fit(picture.view, picture.geometry->bounds);
  if (options.found.empty()) return picture;
  picture.spotlight = std::make_shared<Spotlight>(find_spotlight(document.on_device().edges,
                                                                 find_vertex(graph, options.found),
                                                                 options.hops, picture.tree.get()));
  return picture;
}

}  // namespace

Report run_render(const Options& options, Device& device) {
  const OffscreenContext context(device.backend());
  Renderer renderer(device);
  const auto document = open_document(options, device);
  Report report(device, document->graph());
  Progress progress;
  LayoutJob job(*document, options.layout, progress);
  ViewSubject subject;
  if (options.colour_by_part) {
    // A geometric method must cut the layout that is shown.
    if (info_of(options.partition.method).family == Family::kGeometric)
      document->set_placement(job.settle(progress));
    subject.scored = partition_for(options, *document);
    report.remarks("warnings", "Warning", subject.scored->outcome.warnings);
  } else {
    subject.search =
        std::make_shared<Search>(document->search(search_settings(options, *document), progress));
  }
  const bool steps = subject.scored && (options.animate || options.step);
  Picture picture = set_scene(options, *document, job, subject, steps, report);

  if (steps) {
    show_steps(options, *document, *subject.scored, picture, renderer, report);
  } else if (subject.scored) {
    show_parts(options, *document, subject.scored, picture);
  } else if (options.animate) {
    report.json["frames"] = write_search(options.out, *subject.search, picture, renderer);
  } else {
    const BfsRun& run = subject.search->run;
    const Level level = choose_level(options, run);
    picture.moment = subject.search->moment(level, run.levels[level].direction, 1);
    report.json["level"] = level;
    report.line("Level", fmt::format("{} of 0 to {}", level, run.levels.size() - 1));
  }
  if (!options.animate) write_png(options.out, renderer.snapshot(picture));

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
