#include "app/scene/scene_fields.hpp"
#include "core/generators/generate.hpp"

namespace wavecut {
namespace {

void dot_fields(Form& form, Sketch::Dot& dot, std::uint64_t& last_id) {
  // As text, since JSON's numbers lose digits in many programs.
  std::string id = std::to_string(form.reading() ? last_id + 1 : dot.id);
  form.word("id", id);
  dot.id = to_whole(id).value_or(0);
  form.check(to_whole(id).has_value(), "id", "an id is a whole number");
  last_id = dot.id;
  form.text("label", dot.label);
  form.number("x", dot.at.x, kAnyCoordinate);
  form.number("y", dot.at.y, kAnyCoordinate);
}

void sketch_fields(Form& form, Sketch& sketch) {
  form.flag("directed", sketch.directed);
  std::uint64_t last_id = 0;
  form.list("vertices", sketch.vertices,
            [&](Form& item, Sketch::Dot& dot) { dot_fields(item, dot, last_id); });
  const std::size_t n = sketch.vertices.size();
  form.check(n > 0 && std::ranges::adjacent_find(sketch.vertices, std::greater_equal{},
                                                 &Sketch::Dot::id) == sketch.vertices.end(),
             "vertices", "a drawing needs at least one vertex, and ids that ascend");

  std::vector<VertexId> ends;
  std::vector<Weight> weights;
  for (const auto [tail, head, weight] : sketch.edges) {
    ends.insert(ends.end(), {tail + 1, head + 1});
    weights.push_back(weight);
  }
  if (std::ranges::count(weights, 1) == std::ssize(weights)) weights.clear();
  form.numbers("edges", ends, {1, static_cast<double>(n)});
  form.numbers("weights", weights, kAnyCount);
  form.check(ends.size() % 2 == 0, "edges", "\"edges\" takes two numbers for each edge");
  form.check(weights.empty() || 2 * weights.size() == ends.size(), "weights",
             "\"weights\" takes one number for each edge");
  sketch.edges.clear();
  for (std::size_t i = 0; i < ends.size(); i += 2)
    sketch.edges.push_back({ends[i] - 1, ends[i + 1] - 1, weights.empty() ? 1 : weights[i / 2]});
}

void file_fields(Form& form, GraphSource& source) {
  form.text("path", source.name);
  form.choice("format", source.options.format, names_in(kFormatNames));
  std::vector<std::string> flags;
  for (const ReadFlag& flag : kReadFlags) {
    if (source.options.*flag.member) flags.emplace_back(flag.name);
  }
  form.words("flags", flags);
  for (const std::string& name : flags) {
    const auto* flag =
        std::ranges::find_if(kReadFlags, [&](const ReadFlag& known) { return name == known.name; });
    form.check(flag != kReadFlags.end(), "flags", excerpt(name) + " is not an option for reading");
    source.options.*flag->member = true;
  }
  form.text("coordinates", source.options.coordinates);
}

}  // namespace

void graph_fields(Form& form, Scene& scene) {
  GraphSource& source = scene.graph;
  if (form.has("drawn", source.sketch != nullptr)) {
    Sketch sketch = source.sketch ? *source.sketch : Sketch();
    form.group("drawn", [&](Form& drawn) { sketch_fields(drawn, sketch); });
    source.sketch = std::make_shared<Sketch>(std::move(sketch));
    return;
  }
  if (form.has("generator", source.name.starts_with(kGeneratorPrefix))) {
    form.text("generator", source.name);
    form.check(source.name.starts_with(kGeneratorPrefix), "generator",
               "a generator starts with gen:, as in gen:mesh");
    form.text("coordinates", source.options.coordinates);
  } else {
    file_fields(form, source);
  }
  std::string columns = source.options.columns.text();
  form.text("columns", columns);
  try {
    source.options.columns = Columns::parse(columns);
  } catch (const Error& failure) {
    form.check(false, "columns", failure.what());
  }
  form.text("checksum", scene.checksum);
}

}  // namespace wavecut
