#include <cmath>

#include "core/io/text/tokens.hpp"
#include "core/partition/scores/numbers.hpp"
#include "engine/fields/field.hpp"

namespace wavecut {
namespace {

FieldKind field_of(const PartNumber& number) {
  const auto values = [&number](const FieldInputs& inputs) {
    const PartitionMetrics& metrics = inputs.scored->metrics;
    std::vector<double> of_part(metrics.part_count());
    for (PartId part = 0; part < of_part.size(); ++part) of_part[part] = number.of(metrics, part);
    return std::make_shared<const RealValues>(inputs.engine.device(), of_part);
  };
  return {.name = number.key,
          .title = number.title,
          .definition = number.definition,
          .values = values,
          .domain = FieldDomain::kParts,
          .needs = {.parts = true}};
}

// Numbers if all its values are, and else categories.
FieldKind field_of(const Attribute& attribute) {
  const auto values = [&attribute](const FieldInputs& inputs) {
    return std::make_shared<const RealValues>(inputs.engine.device(), attribute.as_numbers());
  };
  return {.name = std::string(kAttributePrefix) + attribute.name,
          .title = attribute.name,
          .definition = "An attribute from the graph's file.",
          .values = values,
          .categories = attribute.is_numeric()
                            ? std::nullopt
                            : std::optional<std::span<const std::string>>(attribute.values),
          .radii = attribute.name == kOwnSizes};
}

}  // namespace

using MakeField = FieldKind();

std::vector<FieldKind> field_kinds(const Graph* graph) {
  std::vector<FieldKind> kinds{
      WAVECUT_ENTRY(MakeField, degree_field)(),      WAVECUT_ENTRY(MakeField, core_field)(),
      WAVECUT_ENTRY(MakeField, community_field)(),   WAVECUT_ENTRY(MakeField, level_field)(),
      WAVECUT_ENTRY(MakeField, work_field)(),        WAVECUT_ENTRY(MakeField, part_field)(),
      WAVECUT_ENTRY(MakeField, edge_weight_field)(),
  };
  for (const PartNumber& number : part_numbers()) kinds.push_back(field_of(number));
  for (std::size_t i = 0; graph != nullptr && i < graph->attributes.size(); ++i)
    kinds.push_back(field_of(graph->attributes[i]));
  return kinds;
}

}  // namespace wavecut
