// The fields of the graph itself, of a search and of a partition.
#include "engine/fields/field.hpp"

namespace wavecut {

FieldKind degree_field() {
  return {"degree", "Degree", "How many neighbours a vertex has.", [](const FieldInputs& inputs) {
            return std::make_shared<const WholeValues>(degrees_of(inputs.engine.on_device().edges));
          }};
}

FieldKind core_field() {
  const auto values = [](const FieldInputs& inputs) {
    Progress unwatched;
    return std::make_shared<const WholeValues>(inputs.engine.device(),
                                               inputs.engine.cores(unwatched));
  };
  return {.name = "core",
          .title = "Core number",
          .definition =
              "The highest k for which it is in a group whose members all have k neighbours in the "
              "group.",
          .values = values,
          .prepare = [](const Engine& engine, Progress& progress) {
            progress.begin("Finding the cores");
            engine.cores(progress);
          }};
}

FieldKind community_field() {
  const auto values = [](const FieldInputs& inputs) {
    Progress unwatched;
    return std::make_shared<const WholeValues>(inputs.engine.device(),
                                               inputs.engine.communities(unwatched).of_vertex);
  };
  return {.name = "community",
          .title = "Community",
          .definition =
              "Its group of densely joined vertices, by the Louvain method. The largest is 0.",
          .values = values,
          .categories = std::span<const std::string>(),
          .prepare = [](const Engine& engine, Progress& progress) {
            progress.begin("Finding communities");
            engine.communities(progress);
          }};
}

FieldKind level_field() {
  const auto values = [](const FieldInputs& inputs) {
    return std::shared_ptr<const WholeValues>(inputs.search->tree, &inputs.search->tree->levels);
  };
  return {.name = "level",
          .title = "Level",
          .definition = "Its distance from the search's source, in edges.",
          .values = values,
          .needs = {.search = true}};
}

FieldKind work_field() {
  const auto values = [](const FieldInputs& inputs) {
    const Search& search = *inputs.search;
    return std::make_shared<const WholeValues>(work_by_vertex(
        resident(search.graph), search.tree->levels, inputs.level, inputs.direction));
  };
  return {.name = "work",
          .title = "Work",
          .definition = "The edges that it examines on the search's current level.",
          .values = values,
          .needs = {.search = true, .level = true}};
}

FieldKind part_field() {
  const auto values = [](const FieldInputs& inputs) {
    return std::shared_ptr<const WholeValues>(inputs.scored->on_device,
                                              &inputs.scored->on_device->of_vertex);
  };
  return {.name = "part",
          .title = "Part",
          .definition = "Its part in the current partition.",
          .values = values,
          .categories = std::span<const std::string>(),
          .needs = {.parts = true},
          .names_parts = true};
}

FieldKind edge_weight_field() {
  const auto values = [](const FieldInputs& inputs) {
    const DeviceGraph& graph = inputs.engine.on_device();
    return std::make_shared<const WholeValues>(
        graph.edge_weights.empty()
            ? WholeValues(graph.device(), std::vector<Weight>(graph.edges.entry_count(), 1))
            : graph.edge_weights.clone());
  };
  return {"edge_weight", "Edge weight", "Of each entry of the graph's rows.", values,
          FieldDomain::kEdges};
}

}  // namespace wavecut
