// Which fields give the vertices their colours, sizes and labels, and which vertices are drawn.
#pragma once

#include "engine/fields/colours.hpp"

namespace wavecut {

// In place of a field's name. An empty one leaves the choice to the graph.
inline constexpr std::string_view kNoField = "none";
inline constexpr std::string_view kNameLabels = "name";

struct AppearanceSettings {
  std::string colour{};  // where no search or partition colours the vertices
  ColourScale scale = ColourScale::kAuto;
  std::string size{};
  std::string label{};
  std::string filter{};  // as `parse_filter` takes it

  friend bool operator==(const AppearanceSettings&, const AppearanceSettings&) = default;
};

Settings settings_of(AppearanceSettings& appearance);

// The fields that it names. Throws if the graph lacks one, or if one cannot serve as it is asked
// to.
std::vector<FieldKind> fields_of(const AppearanceSettings& appearance, const Graph& graph);

// What suits the graph: a field's name, or `kNoField`. For a `network`, colours are those of its
// communities or, if it has no distinct ones, of its cores or, if it has no hubs either, of a
// search. That can take seconds to find out.
std::string default_colour_field(const Engine& engine, bool network, Progress& progress);
std::string default_size_field(const Engine& engine);

VertexSizes size_by_degree(const Engine& engine);

// Whether its degrees differ so widely that some vertices are hubs.
bool has_skewed_degrees(const Engine& engine);

}  // namespace wavecut
