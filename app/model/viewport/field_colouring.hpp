// Colours a viewport's vertices by whichever field is named, redoing only what has changed.
#pragma once

#include "app/model/viewport/memo.hpp"
#include "engine/fields/field.hpp"
#include "render/picture.hpp"

namespace wavecut {

class FieldColouring {
 public:
  struct Shown {
    Field field;
    std::optional<NumberRange> range;
    std::shared_ptr<const OwnColours> colours;
  };

  // Null for an empty name.
  [[nodiscard]] const FieldKind* kind(const std::string& name, const Graph& graph) const;
  // Null also while an input of the field is missing.
  [[nodiscard]] const Shown* shown(const std::string& name, FieldInputs inputs) const;

 private:
  Memo<std::string, FieldKind> kind_;
  Memo<std::tuple<std::string, std::shared_ptr<const Search>, Level, Direction, Scored>, Shown>
      shown_;
};

}  // namespace wavecut
