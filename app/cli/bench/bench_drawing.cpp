#include "app/cli/bench/bench_drawing.hpp"

#include "app/cli/bench/bench_inside.hpp"
#include "app/model/viewport/memo.hpp"
#include "app/model/viewport/part_cutaway.hpp"
#include "core/text.hpp"
#include "engine/fields/appearance.hpp"
#include "engine/layout/layout_run.hpp"
#include "render/camera.hpp"
#include "render/renderer.hpp"

namespace wavecut {
namespace {

constexpr int kPhaseFrames = 100;
constexpr int kStops = 6;

// A pan in a circle (an orbit in 3D), a zoom to single vertices and back, and a scrub through the
// search.
struct Script {
  const Search& search;
  Picture start;
  Placed solid;  // null unless it orbits
  Vec2 focus;
  float deepest;
  Memo<Level, std::shared_ptr<const WastedEdges>> wasted{};

  [[nodiscard]] Picture frame(int i) const {
    const float t = static_cast<float>(i % kPhaseFrames) / kPhaseFrames;
    Picture picture = start;
    View& view = picture.view;
    if (i < kPhaseFrames && solid) {
      picture.geometry =
          std::make_shared<Geometry>(seen_from(*solid, {.yaw = Orbit().yaw + kTau * t}, true));
    } else if (i < kPhaseFrames) {
      pan(view, (heading(kTau * t) - Vec2{1, 0}) * (0.1F * view.size().y));
    } else if (i < 2 * kPhaseFrames) {
      zoom_about(view, view.to_screen(focus), std::pow(deepest, 1 - std::abs(2 * t - 1)));
    } else {
      const float place = t * static_cast<float>(search.run.levels.size());
      const auto level = static_cast<Level>(place);
      picture.moment =
          search.moment(level, search.run.levels[level].direction, place - std::floor(place));
    }
    if (search.graph) {
      picture.wasted = wasted.get(picture.moment.level, [&] {
        return std::make_shared<WastedEdges>(find_wasted_edges(
            *search.graph, *search.tree, picture.moment.level, picture.moment.direction));
      });
    }
    return picture;
  }
};

// The mean difference of a channel, from 0 to 255.
double pixel_error(const Image& a, const Image& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    const Pixel p = a.pixels[i];
    const Pixel q = b.pixels[i];
    sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b);
  }
  return sum / 3 / static_cast<double>(a.pixels.size());
}

Json play(const Script& script, Device& device, Cells& row) {
  Renderer renderer(device);
  const auto timed = [&](const std::function<Picture()>& picture) {
    const Stopwatch watch;
    renderer.draw(picture());
    glFinish();
    return watch.ms();
  };
  // As in the window, which has shown the graph before anyone moves it.
  renderer.snapshot(script.start);
  std::vector<double> times(3 * kPhaseFrames);
  for (int i = 0; i < std::ssize(times); ++i) times[i] = timed([&] { return script.frame(i); });
  std::ranges::sort(times);

  double complete_ms = 0;
  double error = 0;
  for (int stop = 0; stop < kStops; ++stop) {
    // Frames wait their turn on a display of 60 Hz.
    constexpr double kDisplayMs = 1000.0 / 60;
    const Picture picture = script.frame(kPhaseFrames / 2 + stop * kPhaseFrames / kStops);
    renderer.draw(picture);
    const Image moving = renderer.read();
    double waited = 0;
    while (!renderer.complete())
      waited += std::max(kDisplayMs, timed([&] { return Picture(picture); }));
    complete_ms = std::max(complete_ms, waited);
    error = std::max(error, pixel_error(moving, renderer.read()));
  }
  const double usual = times[times.size() / 2];
  const double slow = times[times.size() * 99 / 100 - 1];
  row.insert(row.end(), {duration_text(usual), duration_text(slow), duration_text(complete_ms),
                         fmt::format("{:.1f}", error)});
  return {{"median_ms", usual},
          {"p99_ms", slow},
          {"slowest_ms", times.back()},
          {"complete_ms", complete_ms},
          {"pixel_error", error}};
}

}  // namespace

Cells drawing_bench_header() {
  return {"Graph", "View", "First picture", "Settled", "Median frame", "99%", "Complete", "Error"};
}

Json bench_drawing(Engine& engine, const Options& options, std::vector<Cells>& table) {
  const Graph& graph = engine.graph();
  Progress progress;
  LayoutRun run(engine, options.layout, progress);
  const double first_ms = progress.elapsed_ms();
  const Placed placement = run.settle(progress);
  const double settled_ms = progress.elapsed_ms();
  Json result{{"layout", name_of(placement->settings.method)},
              {"dimensions", placement->settings.dimensions},
              {"first_ms", first_ms},
              {"settled_ms", settled_ms}};

  const VertexId source = engine.default_source();
  const auto search = std::make_shared<Search>(engine.search({{source}}, progress));
  const Level widest = search->run.widest_level();
  const auto layout = std::make_shared<Geometry>(seen_from(*placement, {}, true));
  for (const bool shows_search : {false, true}) {
    const ViewSettings view = ViewSettings().decided(graph, placement->settings, shows_search);
    if (shows_search && view.kind == views::kLayout) break;
    Picture picture{arrange({engine, layout, view, {search, nullptr}, progress}).geometry,
                    {.width = options.width, .height = options.height},
                    search->tree,
                    search->moment(widest, search->run.levels[widest].direction, 1)};
    fit(picture.view, picture.geometry->bounds);
    if (has_skewed_degrees(engine)) {
      picture.size_by(std::make_shared<VertexSizes>(size_by_degree(engine)));
      picture.ranking =
          std::make_shared<DeviceArray<VertexId>>(rank_by_size(picture.sizes->shares));
    }
    // The zoom ends on the middle vertex of the largest component, with 60 pixels of room around
    // it.
    const auto& of_vertex = engine.components().of_vertex;
    const auto later = std::find(of_vertex.begin() + graph.vertex_count() / 2, of_vertex.end(), 0);
    const VertexId focus =
        later == of_vertex.end() ? source : static_cast<VertexId>(later - of_vertex.begin());
    const Script script{
        *search, picture, placement->solid() ? placement : nullptr,
        picture.geometry->positions.download_at(focus),
        std::max(2.0F, 60 / (picture.geometry->spacing.download_at(focus) * picture.view.zoom))};
    Cells row{graph.name,
              shows_search ? "rings"
                           : fmt::format("{}, {}D", name_of(placement->settings.method),
                                         placement->settings.dimensions),
              shows_search ? "" : duration_text(first_ms),
              shows_search ? "" : duration_text(settled_ms)};
    result[shows_search ? "rings" : "frames"] = play(script, placement->device(), row);
    table.push_back(std::move(row));
  }
  if (shows_inner_faces(*layout))
    result["inside"] = bench_inside(engine, *placement, options, table);
  return result;
}

}  // namespace wavecut
