#include "app/model/viewport/field_colouring.hpp"

namespace wavecut {

const FieldKind* FieldColouring::kind(const std::string& name, const Graph& graph) const {
  return name.empty() ? nullptr : &kind_.get(name, [&] { return find_colour_field(name, &graph); });
}

const FieldColouring::Shown* FieldColouring::shown(const std::string& name,
                                                   FieldInputs inputs) const {
  const Graph& graph = inputs.engine.graph();
  const FieldKind* wanted = kind(name, graph);
  if (wanted == nullptr || !wanted->can_be_made(inputs)) return nullptr;
  // What it does not depend on must not count as a change.
  if (!wanted->needs.search) inputs.search.reset();
  if (!wanted->needs.parts) inputs.scored.reset();
  if (!wanted->needs.level)
    std::tie(inputs.level, inputs.direction) = std::pair(0, Direction::kPush);
  return &shown_.get({name, inputs.search, inputs.level, inputs.direction, inputs.scored}, [&] {
    Field field = make_field(*wanted, inputs);
    FieldColours colours = colour_by(field, inputs.scored.get());
    auto no_tree =
        DeviceArray<VertexId>::filled(inputs.engine.device(), graph.vertex_count(), 0xFF);
    return Shown{std::move(field), colours.range,
                 std::make_shared<OwnColours>(std::move(colours.of_vertex), std::move(no_tree))};
  });
}

}  // namespace wavecut
