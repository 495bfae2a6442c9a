// Each vertex's place in its file.
#include <numeric>

#include "engine/fields/field.hpp"

namespace wavecut {

FieldKind index_field() {
  return {"index", "Index", "Its place in the file.", [](const FieldInputs& inputs) {
            std::vector<std::uint32_t> places(inputs.engine.graph().vertex_count());
            std::iota(places.begin(), places.end(), 0);
            return std::make_shared<const WholeValues>(inputs.engine.device(), places);
          }};
}

}  // namespace wavecut
