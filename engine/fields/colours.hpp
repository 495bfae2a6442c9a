// A colour for each vertex from any field, with what a legend needs to explain them.
#pragma once

#include "engine/fields/field.hpp"

namespace wavecut {

enum class ColourScale : std::uint8_t { kAuto, kLinear, kLogarithmic, kCategories };

struct ColourLegend {
  struct Category {
    std::string name;
    Colour colour;
  };

  std::optional<NumberRange> range{};  // of numbers
  bool logarithmic = false;
  // In their order or, if there are more than the palette has colours, only the commonest. Empty
  // for numbers, and for values that are colours themselves.
  std::vector<Category> categories{};
  std::size_t rarer = 0;
  bool some_missing = false;

  [[nodiscard]] bool own_colours() const { return !range && categories.empty(); }
};

struct FieldColours {
  DeviceArray<Colour> of_vertex;
  ColourLegend legend;
};

// Of a field on the vertices or, through `scored`, on the parts.
FieldColours colour_by(const Field& field, const ScoredPartition* scored,
                       ColourScale scale = ColourScale::kAuto);

}  // namespace wavecut
