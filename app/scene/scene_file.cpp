#include "app/scene/scene_file.hpp"

#include "app/scene/scene_fields.hpp"
#include "core/generators/generate.hpp"
#include "core/io/save_file.hpp"
#include "core/io/unpack.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

void triple(Form& form, const char* key, Vec3& point, Limits limits) {
  std::vector<float> values{point.x, point.y, point.z};
  form.numbers(key, values, limits);
  form.check(values.size() == 3, key, fmt::format("\"{}\" takes three numbers", key));
  point = {values[0], values[1], values[2]};
}

void layout_fields(Form& form, LayoutSettings& settings, StoredLayout& kept) {
  constexpr Limits kRoom{0, 100};
  form.choice("method", settings.method, names_in(kLayoutNames));
  form.number("dimensions", settings.dimensions, {0, 3});
  form.check(settings.dimensions != 1, "dimensions", "a layout has 2 or 3 dimensions");
  form.number("seed", settings.seed, {0, UINT32_MAX});
  if (!form.has("positions", !kept.points.empty())) return;
  form.flag("edited", kept.edited);
  triple(form, "origin", kept.origin, kAnyCoordinate);
  form.number("scale", kept.scale, {1e-30, 1e31});
  triple(form, "half", kept.half, {0, 1e30});
  form.number("usual_room", kept.usual_spacing, kRoom);
  form.numbers("positions", kept.points, {-2, 2});
  form.numbers("room", kept.spacing, kRoom);
}

void view_fields(Form& form, Scene& scene) {
  ViewSettings& view = scene.view;
  form.optional("kind", view.kind,
                [&](ViewKind& kind) { form.choice("kind", kind, names_in(kViewNames)); });
  form.choice("order", view.order, names_in(kMatrixOrders, &OrderInfo::name));
  form.optional("tree_only", view.tree_only, [&](bool& only) { form.flag("tree_only", only); });
  form.flag("filled", view.filled);
  form.number("yaw", view.orbit.yaw, {-1e6, 1e6});
  form.number("pitch", view.orbit.pitch, {-1.6, 1.6});
  form.choice("clip_axis", view.orbit.cut_axis, {"x", "y", "z"});
  form.number("clip", view.orbit.cut, {0, 1});
  form.flag("see_through", view.orbit.see_through);
  form.word("find", scene.found);
  form.number("hops", scene.hops, {0, 50});
}

void plan_fields(Form& form, Plan& plan) {
  form.choice("policy", plan.rule.policy, names_in(kPolicyNames));
  form.number("alpha", plan.rule.alpha, kAnyPositive);
  form.number("beta", plan.rule.beta, kAnyPositive);
  form.number("density", plan.rule.density, {0, 1});
  std::vector<std::string> forced;
  forced.reserve(plan.forced.size());
  for (const auto direction : plan.forced)
    forced.emplace_back(direction ? name_of(*direction) : "");
  form.words("forced", forced);
  plan.forced.clear();
  for (const std::string& name : forced) {
    form.check(name.empty() || name == "push" || name == "pull", "forced",
               R"(a level is forced to "push" or "pull", or is "")");
    plan.forced.emplace_back();
    if (!name.empty()) plan.forced.back() = name == "push" ? Direction::kPush : Direction::kPull;
  }
}

void search_fields(Form& form, Scene& scene) {
  BfsSetup& setup = scene.setup;
  form.words("sources", scene.sources);
  form.flag("undirected", setup.ignore_direction);
  plan_fields(form, scene.plan);
  form.choice("kernel", setup.kernel, names_in(kPushKernels, &VariantInfo::name));
  form.choice("visited", setup.visited, names_in(kVisitedTests, &VariantInfo::name));
  form.check(setup.kernel != PushKernel::kTuned || setup.visited == VisitedTest::kBitmap, "visited",
             "the tuned kernel has only a bitmap");
  form.optional("order", setup.order, [&](VertexOrder& order) {
    form.choice("order", order, names_in(kVertexOrders, &VariantInfo::name));
  });
  form.number("level", scene.level, kAnyCount);
  form.flag("color_by_work", scene.colour_by_work);
}

void scene_fields(Form& form, Scene& scene) {
  format_fields(form, kSceneFormat);
  form.text("title", scene.title);
  form.group("graph", [&](Form& group) { graph_fields(group, scene); });
  form.check(scene.graph.sketch || !scene.graph.name.empty(), "graph",
             R"(a scene needs a "graph" with a "path", a "generator" or a "drawn" one)");
  form.choice("tab", scene.mode, {"graph", "bfs", "profile", "partition", "inside"});
  form.group("view", [&](Form& group) { view_fields(group, scene); });
  form.optional("camera", scene.camera, [&](Camera& camera) {
    form.group("camera", [&](Form& group) {
      group.number("x", camera.x, {-1e6, 1e6});
      group.number("y", camera.y, {-1e6, 1e6});
      group.number("span", camera.span, {1e-8, 1e6});
    });
  });
  form.group("search", [&](Form& group) { search_fields(group, scene); });
  form.group("inside", [&](Form& group) {
    group.choice("tool", scene.inside.tool, {"bfs", "warps", "dfs", "product", "edit"});
    group.number("workers", scene.inside.workers, {1, kMostWorkers});
  });
  form.word("step", scene.cue.step);
  form.flag("play", scene.cue.play);
  form.number("speed", scene.cue.speed, {0.01, 100});
  form.group("layout", [&](Form& group) { layout_fields(group, scene.layout, scene.stored); });
  form.list("partitions", scene.partitions, partition_fields);
  form.group("inspector", [&](Form& group) {
    inspector_fields(group, scene.inspector, scene.partitions.size());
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

void format_fields(Form& form, std::string_view format) {
  std::string name(format);
  int version = kSceneVersion;
  form.text("format", name);
  form.number("format_version", version, kSomeCount);
  form.check(version <= kSceneVersion, "format_version",
             fmt::format("a newer Wavecut wrote this, in version {} of the format; this one reads "
                         "up to version {}, so please update it",
                         version, kSceneVersion));
}

Scene read_scene(const Json& object, const TextFile& file) {
  Scene scene;
  Form::read(object, file, [&](Form& form) { scene_fields(form, scene); });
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
  const Json json = Form::write([&](Form& form) { scene_fields(form, scene); });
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
