#include "engine/fields/colours.hpp"

#include <charconv>
#include <cmath>
#include <map>

namespace wavecut {
namespace {

// "#d94ea4". Black would vanish on the canvas, so the darkest are lifted.
std::optional<Colour> colour_named(std::string_view text) {
  std::uint32_t hex = 0;
  if (text.size() != 7 || text[0] != '#' ||
      std::from_chars(&text[1], text.end(), hex, 16).ptr != text.end())
    return std::nullopt;
  const Colour own = rgb(hex);
  return mix(own, rgb(palette::kCut), std::max(0.3F - std::max({own.r, own.g, own.b}), 0.0F));
}

FieldColours colour_categories(const FieldKind& kind, const RealValues& on_device) {
  const std::vector<double> values = on_device.download();
  std::map<double, std::size_t> counts;
  for (const double value : values)
    if (!std::isnan(value)) ++counts[value];
  std::vector<std::pair<double, std::size_t>> listed(counts.begin(), counts.end());
  if (listed.size() > palette::kPartColours)
    std::ranges::stable_sort(listed, std::greater{}, &std::pair<double, std::size_t>::second);
  const bool own = std::ranges::all_of(listed, [&](const auto& entry) {
    return colour_named(kind.text_of(entry.first)).has_value();
  });
  FieldColours result;
  std::map<double, Colour> colour_of;
  for (const auto& [value, count] : listed) {
    const std::string name = kind.text_of(value);
    const Colour colour = palette::category(colour_of.size());
    colour_of[value] = own ? colour_named(name).value_or(colour) : colour;
    if (!own) result.categories.push_back({name, colour});
  }
  std::vector<Colour> colours(values.size());
  std::ranges::transform(values, colours.begin(), [&](double value) {
    result.some_missing |= std::isnan(value);
    return std::isnan(value) ? rgb(palette::kUnvisited) : colour_of[value];
  });
  result.of_vertex = {on_device.device(), colours};
  return result;
}

}  // namespace

FieldColours colour_by(const Field& field, const ScoredPartition* scored, ColourScale scale) {
  if (field.kind.names_parts) {
    std::vector<Colour> colours(scored->outcome.partition.parts.size());
    std::ranges::transform(scored->outcome.partition.parts, colours.begin(),
                           [&](PartId part) { return palette::part(scored->colours[part]); });
    return {{scored->on_device->device(), colours}};
  }
  const std::shared_ptr<const RealValues> values = reals_by_vertex(field, scored);
  if (field.kind.categories || scale == ColourScale::kCategories)
    return colour_categories(field.kind, *values);
  const ValueSummary summary = summarise_values(*values);
  const auto [low, high] = summary.range;
  // On a linear scale, all but a few outliers would have one colour.
  const bool crowded = low >= 0 && summary.mean - low < 0.12 * (high - low);
  const bool logarithmic =
      scale == ColourScale::kAuto ? crowded : scale == ColourScale::kLogarithmic;
  return {colour_values(*values, summary.range, logarithmic),
          summary.range,
          logarithmic,
          {},
          summary.missing > 0};
}

}  // namespace wavecut
