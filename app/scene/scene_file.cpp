#include "app/scene/scene_file.hpp"

#include "app/scene/scene_keys.hpp"

#include "engine/layout/layout_run.hpp"

namespace wavecut {
namespace {

void triple(JsonBinder& binder, const char* key, Vec3& point, Limits limits) {
  std::vector<float> values{point.x, point.y, point.z};
  binder.numbers(key, values, limits);
  binder.check(values.size() == 3, key, fmt::format("\"{}\" takes three numbers", key));
  point = {values[0], values[1], values[2]};
}

void bind_layout(JsonBinder& binder, LayoutSettings& settings, StoredLayout& kept) {
  constexpr Limits kRoom{0, 100};
  binder.settings(settings);
  binder.since(6, settings.method == LayoutMethod::kSpectral);
  binder.check(settings.dimensions != 1, "dimensions", "a layout has 2 or 3 dimensions");

  if (!binder.has("positions", !kept.points.empty())) return;
  binder.flag("edited", kept.edited);
  triple(binder, "origin", kept.origin, kAnyCoordinate);
  binder.number("scale", kept.scale, {1e-30, 1e31});
  triple(binder, "half", kept.half, {0, 1e30});
  binder.number("usual_room", kept.usual_spacing, kRoom);
  binder.numbers("positions", kept.points, {-2, 2});
  binder.numbers("room", kept.spacing, kRoom);
}

void bind_plan(JsonBinder& binder, Plan& plan) {
  binder.settings(plan.rule);
  std::vector<std::string> forced;
  forced.reserve(plan.forced.size());
  for (const auto direction : plan.forced)
    forced.emplace_back(direction ? name_of(*direction) : "");
  binder.words("forced", forced);
  plan.forced.clear();
  for (const std::string& name : forced) {
    binder.check(name.empty() || name == "push" || name == "pull", "forced",
                 R"(a level is forced to "push" or "pull", or is "")");
    plan.forced.emplace_back();
    if (!name.empty()) plan.forced.back() = name == "push" ? Direction::kPush : Direction::kPull;
  }
}

void bind_search(JsonBinder& binder, Scene& scene) {
  BfsSetup& setup = scene.setup;
  binder.words("sources", scene.sources);
  binder.settings(setup);
  bind_plan(binder, scene.plan);
  binder.check(setup.kernel != PushKernel::kTuned || setup.visited == VisitedTest::kBitmap,
               "visited", "the tuned kernel has only a bitmap");

  binder.number("level", scene.level, kAnyCount);
  binder.settings(scene.viewport.profile);
}

void bind_scene(JsonBinder& binder, Scene& scene) {
  bind_format(binder, kSceneFormat);
  binder.text("title", scene.title);
  bind_graph(binder, scene.graph, scene.checksum);
  ViewportSettings& viewport = scene.viewport;
  binder.settings(viewport);
  binder.group("view", [&](JsonBinder& group) {
    group.settings(viewport.view);
    group.settings(viewport.appearance);
    group.word("find", scene.found);
  });
  binder.optional("camera", viewport.camera, [&](Camera& camera) {
    binder.group("camera", [&](JsonBinder& group) { group.settings(camera); });
  });
  binder.group("search", [&](JsonBinder& group) { bind_search(group, scene); });
  binder.group("inside", [&](JsonBinder& group) { group.settings(viewport.inside); });
  binder.since(6, viewport.inside.tool == InsideTool::kDissection ||
                      viewport.view.order == MatrixOrder::kMinimumDegree);
  binder.word("step", scene.playback.step);
  binder.flag("play", scene.playback.play);
  binder.number("speed", scene.playback.speed, {0.01, 100});
  binder.group("layout",
               [&](JsonBinder& group) { bind_layout(group, scene.layout, scene.stored); });
  binder.list("partitions", scene.partitions, bind_partition);
  binder.group("inspector", [&](JsonBinder& group) { bind_inspector(group, scene); });
}

}  // namespace

Scene read_scene(const Json& object, const TextFile& file) {
  Scene scene;
  JsonBinder::read(object, file, [&](JsonBinder& binder) { bind_scene(binder, scene); });
  scene.file = file.path().string();
  locate_graph(scene.graph, file);
  return scene;
}

Json scene_as_json(const std::filesystem::path& path, Scene scene, bool absolute) {
  return json_beside_graph(path, scene.graph, absolute,
                           [&](JsonBinder& binder) { bind_scene(binder, scene); });
}

void write_scene(const std::filesystem::path& path, Scene scene, bool absolute) {
  save_json(path, scene_as_json(path, std::move(scene), absolute), 1);
}

}  // namespace wavecut
