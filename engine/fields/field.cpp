#include "engine/fields/field.hpp"

#include <cmath>

#include <fmt/ranges.h>

#include "core/text.hpp"

namespace wavecut {

std::vector<FieldKind> vertex_fields(const Graph* graph) {
  std::vector<FieldKind> kinds = field_kinds(graph);
  std::erase_if(kinds, [](const FieldKind& kind) { return kind.domain == FieldDomain::kEdges; });
  return kinds;
}

FieldKind find_vertex_field(std::string_view name, const Graph* graph) {
  std::vector<std::string> names;
  for (FieldKind& kind : vertex_fields(graph)) {
    if (kind.name == name) return std::move(kind);
    names.push_back(kind.name);
  }
  throw Error("there is no field named '{}'; choose from {}", name, fmt::join(names, ", "));
}

std::string FieldKind::text_of(double value) const {
  if (categories && value < static_cast<double>(categories->size()))
    return (*categories)[static_cast<std::size_t>(value)];
  // It may be a year.
  if (name.starts_with(kAttributePrefix) && value == std::floor(value) && std::abs(value) < 1e4)
    return fmt::format("{}", value);
  if (value != 0 && std::abs(value) < 0.01) return fmt::format("{:.3g}", value);
  return number_text(value, value == std::floor(value) ? 0 : 3);
}

std::optional<double> Field::at(std::size_t index) const {
  if (const auto* whole = std::get_if<std::shared_ptr<const WholeValues>>(&values)) {
    const std::uint32_t value = (*whole)->download_at(index);
    return value == kMissingWhole ? std::nullopt : std::optional<double>(value);
  }
  const double value = std::get<std::shared_ptr<const RealValues>>(values)->download_at(index);
  return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::string Field::text_at(std::size_t index) const {
  const std::optional<double> value = at(index);
  return value ? kind.text_of(*value) : std::string(kNoValue);
}

Field make_field(const FieldKind& kind, const FieldInputs& inputs) {
  if (!kind.can_be_made(inputs))
    throw Error("the field {} needs a {}", kind.name, kind.needs.parts ? "partition" : "search");
  return {kind, kind.values(inputs)};
}

std::shared_ptr<const RealValues> reals_by_vertex(const Field& field,
                                                  const ScoredPartition* scored) {
  const FieldDomain domain = field.kind.domain;
  if (domain == FieldDomain::kEdges)
    throw Error("the field {} is on the edges, and colours go by vertex", field.kind.name);
  const auto* whole = std::get_if<std::shared_ptr<const WholeValues>>(&field.values);
  std::shared_ptr<const RealValues> values =
      whole != nullptr ? std::make_shared<RealValues>(as_reals(**whole))
                       : std::get<std::shared_ptr<const RealValues>>(field.values);
  if (domain == FieldDomain::kParts)
    values = std::make_shared<RealValues>(spread_over_parts(*values, scored->on_device->of_vertex));
  return values;
}

Attribute attribute_of(const Field& field, const ScoredPartition* scored) {
  return {field.kind.name, {}, {}, reals_by_vertex(field, scored)->download()};
}

}  // namespace wavecut
