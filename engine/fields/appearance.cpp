#include "engine/fields/appearance.hpp"

#include "core/io/text/tokens.hpp"
#include "engine/engine.hpp"
#include "engine/fields/filter.hpp"

namespace wavecut {
namespace {

// Gephi writes them for every node, also where they are all alike.
std::optional<std::string> varied_attribute(const Graph& graph, std::string_view name) {
  const Attribute* own = find_attribute(graph.attributes, name);
  if (own == nullptr || own->values.size() == 1) return std::nullopt;
  return fmt::format("{}{}", kAttributePrefix, name);
}

}  // namespace

Settings settings_of(AppearanceSettings& appearance) {
  return {
      {appearance.colour,
       {.key = "color", .since = lists_word("none core community", appearance.colour) ? 6 : 3}},
      {appearance.scale,
       {.key = "color_scale",
        .choices = {{"auto", "Automatic", "Logarithmic if a few numbers are far above the rest."},
                    {"linear", "Linear", "Equal steps of colour for equal differences."},
                    {"log", "Logarithmic", "Equal steps of colour for equal ratios."},
                    {"categories", "Categories",
                     "A colour for each value, as for numbered classes."}},
        .flag = "--color-scale",
        .help = "How a field's numbers become colours (default: auto)",
        .title = "Scale",
        .since = 6}},
      {appearance.size,
       {.key = "size",
        .flag = "--size-by",
        .help = "The field that sizes the vertices, or none (default: the file's sizes, or degree "
                "if there are hubs)",
        .since = 6}},
      {appearance.label,
       {.key = "label",
        .flag = "--label",
        .help = "The field to write beside the vertices, or name, or none (default: the names of "
                "the most important)",
        .since = 6}},
      {appearance.filter,
       {.key = "filter",
        .flag = "--filter",
        .help = "Draw only some vertices, as in 'degree>=10', level=2..4 or attr:NAME=A,B",
        .since = 6}},
  };
}

std::vector<FieldKind> fields_of(const AppearanceSettings& appearance, const Graph& graph) {
  std::vector<FieldKind> kinds;
  const auto add = [&](const std::string& name) {
    if (!name.empty() && name != kNoField) kinds.push_back(find_vertex_field(name, &graph));
  };
  add(appearance.size);
  if (!kinds.empty() && kinds.front().categories)
    throw Error("sizes need numbers, and {} has categories", appearance.size);
  add(appearance.colour);
  if (appearance.label != kNameLabels) add(appearance.label);
  if (!appearance.filter.empty()) kinds.push_back(parse_filter(appearance.filter, graph).kind);
  return kinds;
}

VertexSizes size_by_degree(const Engine& engine) {
  return size_by_values(as_reals(degrees_of(engine.on_device().edges)), false);
}

bool has_skewed_degrees(const Engine& engine) {
  constexpr VertexId kFewest = 25;  // in a classroom's graph, equal discs read best
  const DegreeSummary& degrees = engine.degrees();
  const double joined = engine.vertex_count() - degrees.isolated;
  if (joined < kFewest || engine.graph().from_mesh) return false;
  const double mean = 2 * static_cast<double>(engine.edge_count()) / joined;
  double squares = 0;
  for (std::size_t d = 1; d < degrees.histogram.size(); ++d)
    squares += degrees.histogram[d] * std::pow(static_cast<double>(d) - mean, 2);
  return std::sqrt(squares / joined) > 0.6 * mean && degrees.max > 3 * mean;
}

std::string default_colour_field(const Engine& engine, bool network, Progress& progress) {
  if (const auto own = varied_attribute(engine.graph(), kOwnColours)) return *own;
  if (!network && !has_skewed_degrees(engine)) return std::string(kNoField);
  if (engine.distinct_communities(progress) != nullptr) return "community";
  if (!has_skewed_degrees(engine)) return "level";
  return std::ranges::max(engine.cores(progress)) > 2 ? "core" : "degree";
}

std::string default_size_field(const Engine& engine) {
  const Attribute* own = find_attribute(engine.graph().attributes, kOwnSizes);
  return (own != nullptr && own->is_numeric() ? varied_attribute(engine.graph(), kOwnSizes)
                                              : std::nullopt)
      .value_or(std::string(has_skewed_degrees(engine) ? "degree" : kNoField));
}

}  // namespace wavecut
