// A condition on a field, which chooses the vertices to draw: "degree>=10", "level=2..4" or
// "attr:country=France,Spain".
#pragma once

#include "engine/fields/field.hpp"

namespace wavecut {

struct Filter {
  FieldKind kind;
  std::string condition;  // all that follows the field's name
  std::vector<NumberRange> ranges{};
  bool negated = false;
};

// Throws with the cause.
Filter parse_filter(std::string_view text, const Graph& graph);

}  // namespace wavecut
