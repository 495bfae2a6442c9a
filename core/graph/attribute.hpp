// A value for each vertex, from the graph's file: one of a few, or any number.
#pragma once

#include <span>
#include <string>
#include <vector>
#include "core/types.hpp"

namespace wavecut {

// Before a name, where a part file could stand.
inline constexpr std::string_view kAttributePrefix = "attr:";
// The value of a vertex that the file gives none.
inline constexpr std::string_view kNoValue = "none";

// The attributes that hold a GEXF file's own colours, as "#d94ea4", and radii.
inline constexpr std::string_view kOwnColours = "viz:color";
inline constexpr std::string_view kOwnSizes = "viz:size";

struct Attribute {
  std::string name;
  std::vector<std::string> values;  // numbers in their order, then names in theirs
  std::vector<PartId> of_vertex;
  std::vector<double> numbers{};  // instead of those two, where they are fractions or very many

  // Whether the values are 0, 1, 2 and so on.
  [[nodiscard]] bool counts_from_zero() const;
  // Whether no value is a name.
  [[nodiscard]] bool is_numeric() const;
  // One for each vertex: the value or, of names, its place among them. NaN where there is none.
  [[nodiscard]] std::vector<double> as_numbers() const;
  [[nodiscard]] std::string text_at(VertexId v) const;
};

Attribute attribute_of_numbers(std::string name, std::vector<double> numbers);
// `places` are among `names`, of which only those that are used stay.
Attribute attribute_of_names(std::string name, std::span<const std::string> names,
                             std::vector<PartId> places);

// Null if there is none.
const Attribute* find_attribute(std::span<const Attribute> attributes, std::string_view name);

}  // namespace wavecut
