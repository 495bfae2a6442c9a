#include "app/scene/graph_file.hpp"

#include "core/generators/generate.hpp"
#include "core/io/files/save_file.hpp"
#include "core/io/files/unpack.hpp"
#include "core/io/formats.hpp"

namespace wavecut {
namespace {

namespace fs = std::filesystem;

void bind_dot(JsonBinder& binder, Sketch::Dot& dot, std::uint64_t& last_id) {
  // As text, since JSON's numbers lose digits in many programs.
  std::string id = std::to_string(binder.reading() ? last_id + 1 : dot.id);
  binder.word("id", id);
  dot.id = to_whole(id).value_or(0);
  binder.check(to_whole(id).has_value(), "id", "an id is a whole number");
  last_id = dot.id;
  binder.text("label", dot.label);
  binder.number("x", dot.at.x, kAnyCoordinate);
  binder.number("y", dot.at.y, kAnyCoordinate);
}

void bind_sketch(JsonBinder& binder, Sketch& sketch) {
  binder.flag("directed", sketch.directed);
  binder.text("name", sketch.name);
  binder.since(5, !sketch.name.empty());
  std::uint64_t last_id = 0;
  binder.list("vertices", sketch.vertices,
              [&](JsonBinder& item, Sketch::Dot& dot) { bind_dot(item, dot, last_id); });
  const std::size_t n = sketch.vertices.size();
  binder.check(n > 0 && std::ranges::adjacent_find(sketch.vertices, std::greater_equal{},
                                                   &Sketch::Dot::id) == sketch.vertices.end(),
               "vertices", "a drawing needs at least one vertex, and ids that ascend");

  std::vector<VertexId> ends;
  std::vector<Weight> weights;
  for (const auto [tail, head, weight] : sketch.edges) {
    ends.insert(ends.end(), {tail + 1, head + 1});
    weights.push_back(weight);
  }
  if (std::ranges::count(weights, 1) == std::ssize(weights)) weights.clear();
  binder.numbers("edges", ends, {1, static_cast<double>(n)});
  binder.numbers("weights", weights, kAnyCount);
  binder.check(ends.size() % 2 == 0, "edges", "\"edges\" takes two numbers for each edge");
  binder.check(weights.empty() || 2 * weights.size() == ends.size(), "weights",
               "\"weights\" takes one number for each edge");
  sketch.edges.clear();
  for (std::size_t i = 0; i < ends.size(); i += 2)
    sketch.edges.push_back({ends[i] - 1, ends[i + 1] - 1, weights.empty() ? 1 : weights[i / 2]});
}

void bind_weights(JsonBinder& binder, std::vector<WeightSource>& sources) {
  binder.list("vertex_weights", sources, [](JsonBinder& item, WeightSource& source) {
    item.text("file", source.file);
    item.word("field", source.field);
  });
  binder.since(4, !sources.empty());
}

void bind_flags(JsonBinder& binder, GraphSource& source) {
  std::vector<std::string> flags;
  for (const ReadFlag& flag : kReadFlags) {
    if (source.options.*flag.member) flags.emplace_back(flag.name);
  }
  binder.words("flags", flags);
  for (const std::string& name : flags) {
    const auto* flag =
        std::ranges::find_if(kReadFlags, [&](const ReadFlag& known) { return name == known.name; });
    binder.check(flag != kReadFlags.end(), "flags",
                 excerpt(name) + " is not an option for reading, such as \"--weights\"");
    source.options.*flag->member = true;
  }
  binder.since(6, source.options.column_nets || source.options.row_nets);
}

void bind_file(JsonBinder& binder, GraphSource& source) {
  binder.text("path", source.name);
  const std::vector<GraphFormat> names = format_names();
  auto format = std::ranges::find(names, source.options.format) - names.begin();
  binder.choice("format", format, names);
  source.options.format = names[format];

  bind_flags(binder, source);
  binder.since(6, lists_word("hmetis patoh", source.options.format));
  binder.word("time", source.options.time);
  binder.text("region", source.options.region);
  binder.since(4,
               source.options.decomposed || !(source.options.time + source.options.region).empty());
  binder.text("coordinates", source.options.coordinates);
}

void bind_source(JsonBinder& binder, GraphSource& source, std::string& checksum) {
  if (binder.has("drawn", source.sketch != nullptr)) {
    Sketch sketch = source.sketch ? *source.sketch : Sketch();
    binder.group("drawn", [&](JsonBinder& drawn) { bind_sketch(drawn, sketch); });
    source.sketch = std::make_shared<Sketch>(std::move(sketch));
    return;
  }
  if (binder.has("generator", source.name.starts_with(kGeneratorPrefix))) {
    binder.text("generator", source.name);
    binder.check(source.name.starts_with(kGeneratorPrefix), "generator",
                 "a generator starts with gen:, as in gen:mesh");
    if (binder.has("flags", source.options.column_nets || source.options.row_nets))
      bind_flags(binder, source);
    binder.text("coordinates", source.options.coordinates);
  } else {
    bind_file(binder, source);
  }
  std::string columns = source.options.columns.text();
  binder.text("columns", columns);
  try {
    source.options.columns = Columns::parse(columns);
  } catch (const Error& failure) {
    binder.check(false, "columns", failure.what());
  }
  bind_weights(binder, source.options.vertex_weights);
  binder.text("checksum", checksum);
}

void change_paths(GraphSource& source, const std::function<fs::path(const fs::path&)>& change) {
  if (!source.sketch && !source.name.starts_with(kGeneratorPrefix))
    source.name = change(source.name);
  if (!source.options.coordinates.empty())
    source.options.coordinates = change(source.options.coordinates);
  for (WeightSource& weights : source.options.vertex_weights) {
    if (!weights.file.empty()) weights.file = change(weights.file);
  }
}

// Where the file really is, since that is what ".." starts from.
fs::path folder_of(const fs::path& file) {
  std::error_code unknown;
  return fs::weakly_canonical(fs::absolute(file), unknown).parent_path();
}

// Returns the copy's name.
fs::path copy_beside(const fs::path& scene, const fs::path& file) {
  const fs::path name = fmt::format("{}-{}", scene.stem().string(), file.filename().string());
  replace_file(folder_of(scene) / name, [&](const fs::path& draft) {
    fs::copy_file(file, draft, fs::copy_options::overwrite_existing);
  });
  return name;
}

}  // namespace

void bind_format(JsonBinder& binder, std::string_view format, int written, int newest) {
  std::string name(format);
  int version = written;
  binder.text("format", name);
  binder.number("format_version", version, kSomeCount);
  binder.check(
      version <= newest, "format_version",
      fmt::format("a newer Wavecut wrote this, in version {} of the format; this one reads "
                  "up to version {}, so please update it",
                  version, newest));
}

void bind_graph(JsonBinder& binder, GraphSource& source, std::string& checksum) {
  binder.group("graph", [&](JsonBinder& group) { bind_source(group, source, checksum); });
  binder.check(source.sketch || !source.name.empty(), "graph",
               R"(a scene needs a "graph" with a "path", a "generator" or a "drawn" one)");
}

void bind_record_head(JsonBinder& binder, std::string_view format, int version, GraphSource& source,
                      std::string& checksum) {
  bind_format(binder, format, version, version);
  bind_graph(binder, source, checksum);
  binder.forget_versions();
}

void locate_graph(GraphSource& source, const TextFile& file) {
  change_paths(source, [&](const fs::path& path) {
    return (folder_of(file.path()) / path).lexically_normal();
  });
}

Json json_beside_graph(const fs::path& path, GraphSource& source, bool absolute,
                       const JsonBinder::Keys& keys) {
  if (std::error_code absent; source.name == kStandardInput || fs::is_other(source.name, absent))
    throw Error("{}: the graph came through a pipe, so a scene cannot name it", path.string());
  change_paths(source, [&](const fs::path& given) {
    if (!absolute && is_passing(given)) return copy_beside(path, given);
    const fs::path whole = folder_of(fs::absolute(given).parent_path() / "x") / given.filename();
    return absolute ? whole : whole.lexically_proximate(folder_of(path));
  });
  Json json = JsonBinder::write(keys);
  if (json.value("format_version", 0) > kSceneVersion)
    throw std::logic_error("a setting's `since` is above kSceneVersion");
  return json;
}

}  // namespace wavecut
