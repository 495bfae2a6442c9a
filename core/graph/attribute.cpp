#include "core/graph/attribute.hpp"

#include <fmt/format.h>

#include <cmath>
#include "core/graph/value_column.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut {

bool Attribute::counts_from_zero() const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != std::to_string(i)) return false;
  }
  return true;
}

bool Attribute::is_numeric() const {
  // As pandas, R and spreadsheets write a number that is missing.
  const auto is_gap = [](const std::string& value) {
    return lists_word("none nan na n/a #n/a null inf -inf infinity -infinity", lower_case(value));
  };
  return std::ranges::all_of(
             values, [&](const std::string& value) { return is_number(value) || is_gap(value); }) &&
         (values.size() < 2 || std::ranges::any_of(values, is_number));
}

std::vector<double> Attribute::as_numbers() const {
  if (!numbers.empty()) return numbers;
  const bool numeric = is_numeric();
  std::vector<double> of_value(values.size());
  for (std::size_t i = 0; i < values.size(); ++i)
    of_value[i] = numeric || values[i] == kNoValue ? to_real(values[i]).value_or(NAN)
                                                   : static_cast<double>(i);
  std::vector<double> all(of_vertex.size());
  std::ranges::transform(of_vertex, all.begin(), [&](PartId i) { return of_value[i]; });
  return all;
}

std::string Attribute::text_at(VertexId v) const {
  if (numbers.empty()) return values[of_vertex[v]];
  return std::isnan(numbers[v]) ? std::string(kNoValue) : fmt::to_string(numbers[v]);
}

Attribute attribute_of_numbers(std::string name, std::vector<double> numbers) {
  constexpr double kMostValues = 1 << 20;
  const auto [low, high] = std::ranges::minmax(numbers);
  if (!(high - low < kMostValues) ||
      !std::ranges::all_of(numbers, [](double x) { return x == std::floor(x); }))
    return {std::move(name), {}, {}, std::move(numbers)};
  const auto offset = [&](double x) { return static_cast<std::size_t>(x - low); };
  std::vector<PartId> places(offset(high) + 1, kNoPart);
  for (const double x : numbers) places[offset(x)] = 0;
  Attribute attribute{std::move(name), {}, std::vector<PartId>(numbers.size())};
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (places[i] == kNoPart) continue;
    places[i] = static_cast<PartId>(attribute.values.size());
    attribute.values.push_back(fmt::to_string(low + static_cast<double>(i)));
  }
  std::ranges::transform(numbers, attribute.of_vertex.begin(),
                         [&](double x) { return places[offset(x)]; });
  return attribute;
}

Attribute attribute_of_names(std::string name, std::span<const std::string> names,
                             std::vector<PartId> places) {
  std::vector<PartId> rank(names.size(), kNoPart);
  ValueColumn used;
  PartId count = 0;
  for (PartId& place : places) {
    if (rank[place] == kNoPart) used.set(rank[place] = count++, names[place]);
    place = rank[place];
  }
  Attribute attribute = used.grouped(std::move(name), count);
  for (PartId& place : places) place = attribute.of_vertex[place];
  attribute.of_vertex = std::move(places);
  return attribute;
}

const Attribute* find_attribute(std::span<const Attribute> attributes, std::string_view name) {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  return found == attributes.end() ? nullptr : &*found;
}

}  // namespace wavecut
