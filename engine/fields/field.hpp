// A field is a named array of numbers or categories on the vertices, edges or parts, on the device.
// Whatever shows one takes any, so a new quantity needs no drawing code.
#pragma once

#include <variant>

#include "core/registry.hpp"
#include "engine/partition/scoring.hpp"
#include "kernels/fields/values.hpp"

namespace wavecut {

enum class FieldDomain : std::uint8_t { kVertices, kEdges, kParts };

// Shared, since many are arrays that a search or a partition holds anyway.
using FieldValues =
    std::variant<std::shared_ptr<const WholeValues>, std::shared_ptr<const RealValues>>;

// What fields are made from. A field whose input is null here cannot be had.
struct FieldInputs {
  const Engine& engine;
  std::shared_ptr<const Search> search{};
  Level level = 0;  // of that search, and the direction that it takes
  Direction direction = Direction::kPush;
  Scored scored{};
};

struct FieldKind {
  std::string name;
  std::string title;
  std::string definition;
  std::function<FieldValues(const FieldInputs&)> values;
  FieldDomain domain = FieldDomain::kVertices;
  // The names of its values, if they are categories. Those beyond the list go by their number.
  std::optional<std::span<const std::string>> categories{};

  struct Needs {
    bool search = false;
    bool level = false;
    bool parts = false;
  } needs{};

  bool names_parts = false;  // so it takes their colours
  bool radii = false;        // so that, as sizes, its numbers are not areas
  // If making it can take long: the part of that which a job should do first.
  std::function<void(const Engine&, Progress&)> prepare{};

  [[nodiscard]] bool has_names() const { return categories && !categories->empty(); }
  [[nodiscard]] std::string text_of(double value) const;

  [[nodiscard]] bool can_be_made(const FieldInputs& inputs) const {
    return (!needs.search || inputs.search) && (!needs.parts || inputs.scored);
  }
};

// Those of the registry, the numbers of parts, and the graph's attributes as attr:NAME.
std::vector<FieldKind> field_kinds(const Graph* graph = nullptr);
// Those that give each vertex a value: all but the fields on edges.
std::vector<FieldKind> vertex_fields(const Graph* graph = nullptr);
// Throws, with the names that there are.
FieldKind find_vertex_field(std::string_view name, const Graph* graph = nullptr);

// Its values are those of `kind.values`, or any array of the caller's.
struct Field {
  FieldKind kind;
  FieldValues values;

  // Nothing where it is missing.
  [[nodiscard]] std::optional<double> at(std::size_t index) const;
  [[nodiscard]] std::string text_at(std::size_t index) const;
};

// Throws if its inputs are not there.
Field make_field(const FieldKind& kind, const FieldInputs& inputs);

// On the host, under its name. It is on the vertices or, through `scored`, on the parts.
Attribute attribute_of(const Field& field, const ScoredPartition* scored);

// The same on the device.
std::shared_ptr<const RealValues> reals_by_vertex(const Field& field,
                                                  const ScoredPartition* scored);

}  // namespace wavecut
