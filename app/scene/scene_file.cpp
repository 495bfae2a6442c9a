#include "app/scene/scene_file.hpp"

#include "app/scene/scene_keys.hpp"
#include "core/generators/generate.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/files/unpack.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

void triple(JsonBinder& binder, const char* key, Vec3& point, Limits limits) {
  std::vector<float> values{point.x, point.y, point.z};
  binder.numbers(key, values, limits);
  binder.check(values.size() == 3, key, fmt::format("\"{}\" takes three numbers", key));
  point = {values[0], values[1], values[2]};
}

void bind_layout(JsonBinder& binder, LayoutSettings& settings, StoredLayout& kept) {
  constexpr Limits kRoom{0, 100};
  binder.choice("method", settings.method, names_in(kLayoutNames));
  binder.number("dimensions", settings.dimensions, {0, 3});
  binder.check(settings.dimensions != 1, "dimensions", "a layout has 2 or 3 dimensions");
  binder.number("seed", settings.seed, {0, UINT32_MAX});
  if (!binder.has("positions", !kept.points.empty())) return;
  binder.flag("edited", kept.edited);
  triple(binder, "origin", kept.origin, kAnyCoordinate);
  binder.number("scale", kept.scale, {1e-30, 1e31});
  triple(binder, "half", kept.half, {0, 1e30});
  binder.number("usual_room", kept.usual_spacing, kRoom);
  binder.numbers("positions", kept.points, {-2, 2});
  binder.numbers("room", kept.spacing, kRoom);
}

void bind_view(JsonBinder& binder, Scene& scene) {
  ViewSettings& view = scene.view;
  binder.optional("kind", view.kind,
                  [&](ViewKind& kind) { binder.choice("kind", kind, names_in(kViewNames)); });
  binder.choice("order", view.order, names_in(kMatrixOrders, &OrderInfo::name));
  binder.optional("tree_only", view.tree_only, [&](bool& only) { binder.flag("tree_only", only); });
  binder.flag("filled", view.filled);
  binder.number("yaw", view.orbit.yaw, {-1e6, 1e6});
  binder.number("pitch", view.orbit.pitch, {-1.6, 1.6});
  binder.choice("clip_axis", view.orbit.cut_axis, {"x", "y", "z"});
  binder.number("clip", view.orbit.cut, {0, 1});
  binder.flag("see_through", view.orbit.see_through);
  binder.word("find", scene.found);
  binder.number("hops", scene.hops, {0, 50});
}

void bind_plan(JsonBinder& binder, Plan& plan) {
  binder.choice("policy", plan.rule.policy, names_in(kPolicyNames));
  binder.number("alpha", plan.rule.alpha, kAnyPositive);
  binder.number("beta", plan.rule.beta, kAnyPositive);
  binder.number("density", plan.rule.density, {0, 1});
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
  binder.flag("undirected", setup.ignore_direction);
  bind_plan(binder, scene.plan);
  binder.choice("kernel", setup.kernel, names_in(kPushKernels, &VariantInfo::name));
  binder.choice("visited", setup.visited, names_in(kVisitedTests, &VariantInfo::name));
  binder.check(setup.kernel != PushKernel::kTuned || setup.visited == VisitedTest::kBitmap,
               "visited", "the tuned kernel has only a bitmap");
  binder.optional("order", setup.order, [&](VertexOrder& order) {
    binder.choice("order", order, names_in(kVertexOrders, &VariantInfo::name));
  });
  binder.number("level", scene.level, kAnyCount);
  binder.flag("color_by_work", scene.colour_by_work);
}

void bind_scene(JsonBinder& binder, Scene& scene) {
  bind_format(binder, kSceneFormat);
  binder.text("title", scene.title);
  binder.group("graph", [&](JsonBinder& group) { bind_graph(group, scene); });
  binder.check(scene.graph.sketch || !scene.graph.name.empty(), "graph",
               R"(a scene needs a "graph" with a "path", a "generator" or a "drawn" one)");
  binder.choice("tab", scene.mode, {"graph", "bfs", "profile", "partition", "inside"});
  binder.group("view", [&](JsonBinder& group) { bind_view(group, scene); });
  binder.optional("camera", scene.camera, [&](Camera& camera) {
    binder.group("camera", [&](JsonBinder& group) {
      group.number("x", camera.x, {-1e6, 1e6});
      group.number("y", camera.y, {-1e6, 1e6});
      group.number("span", camera.span, {1e-8, 1e6});
    });
  });
  binder.group("search", [&](JsonBinder& group) { bind_search(group, scene); });
  binder.group("inside", [&](JsonBinder& group) {
    group.choice("tool", scene.inside.tool, {"bfs", "warps", "dfs", "product", "edit"});
    group.number("workers", scene.inside.workers, {1, kMostWorkers});
  });
  binder.word("step", scene.cue.step);
  binder.flag("play", scene.cue.play);
  binder.number("speed", scene.cue.speed, {0.01, 100});
  binder.group("layout",
               [&](JsonBinder& group) { bind_layout(group, scene.layout, scene.stored); });
  binder.list("partitions", scene.partitions, bind_partition);
  binder.group("inspector", [&](JsonBinder& group) {
    bind_inspector(group, scene.inspector, scene.partitions.size());
  });
}

void change_paths(GraphSource& source, const std::function<fs::path(const fs::path&)>& change) {
  if (!source.sketch && !source.name.starts_with(kGeneratorPrefix))
    source.name = change(source.name);
  if (!source.options.coordinates.empty())
    source.options.coordinates = change(source.options.coordinates);
}

// Where the file really is, since that is what ".." starts from.
fs::path folder_of(const fs::path& file) {
  std::error_code unknown;
  return fs::weakly_canonical(fs::absolute(file), unknown).parent_path();
}

}  // namespace

void bind_format(JsonBinder& binder, std::string_view format) {
  std::string name(format);
  int version = kSceneVersion;
  binder.text("format", name);
  binder.number("format_version", version, kSomeCount);
  binder.check(
      version <= kSceneVersion, "format_version",
      fmt::format("a newer Wavecut wrote this, in version {} of the format; this one reads "
                  "up to version {}, so please update it",
                  version, kSceneVersion));
}

Scene read_scene(const Json& object, const TextFile& file) {
  Scene scene;
  JsonBinder::read(object, file, [&](JsonBinder& binder) { bind_scene(binder, scene); });
  scene.file = file.path().string();
  change_paths(scene.graph, [&](const fs::path& path) {
    return (folder_of(file.path()) / path).lexically_normal();
  });
  return scene;
}

void write_scene(const fs::path& path, Scene scene, bool absolute) try {
  if (std::error_code absent;
      scene.graph.name == kStandardInput || fs::is_other(scene.graph.name, absent))
    throw Error("{}: the graph came through a pipe, so a scene cannot name it", path.string());
  change_paths(scene.graph, [&](const fs::path& given) {
    const fs::path whole = folder_of(fs::absolute(given).parent_path() / "x") / given.filename();
    return absolute ? whole : whole.lexically_proximate(folder_of(path));
  });
  const Json json = JsonBinder::write([&](JsonBinder& binder) { bind_scene(binder, scene); });
  // A line for each key, since the lists can be very long.
  save_stream(path, [&](std::ostream& out) {
    const char* before = "{\n";
    for (const auto& [key, value] : json.items())
      out << std::exchange(before, ",\n") << "  \"" << key << "\": " << value;
    out << "\n}\n";
  });
} catch (const Json::type_error&) {
  throw Error("{}: cannot be written: a path or a name in the scene is not UTF-8", path.string());
}

}  // namespace wavecut
