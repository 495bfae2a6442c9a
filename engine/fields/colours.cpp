#include "engine/fields/colours.hpp"

#include <charconv>
#include <cmath>
#include <numeric>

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

FieldColours colour_as_categories(const FieldKind& kind, const RealValues& values,
                                  const ScoredPartition* scored) {
  std::vector<ValueCount> counts = count_values(values);
  ColourLegend legend{.some_missing = std::erase_if(counts, [](const ValueCount& c) {
                                        return std::isnan(c.value);
                                      }) > 0};
  std::vector<double> categories(counts.size());
  std::ranges::transform(counts, categories.begin(), &ValueCount::value);
  std::vector<std::size_t> order(counts.size());
  std::iota(order.begin(), order.end(), 0);
  if (order.size() > palette::kPartColours)
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return counts[i].count; });
  const bool own = kind.has_names() && std::ranges::all_of(categories, [&](double value) {
                     return colour_named(kind.text_of(value)).has_value();
                   });
  std::vector<Colour> colours(counts.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const double value = categories[order[rank]];
    Colour& colour = colours[order[rank]] = palette::category(rank);
    if (own) colour = colour_named(kind.text_of(value)).value_or(colour);
    if (kind.names_parts) colour = palette::part(scored->colours[static_cast<PartId>(value)]);
    if (rank < palette::kPartColours && !own)
      legend.categories.push_back({kind.text_of(value), colour});
  }
  legend.rarer = own ? 0 : order.size() - legend.categories.size();
  return {colour_categories(values, categories, colours), legend};
}

}  // namespace

FieldColours colour_by(const Field& field, const ScoredPartition* scored, ColourScale scale) {
  const std::shared_ptr<const RealValues> values = reals_by_vertex(field, scored);
  if (field.kind.categories || scale == ColourScale::kCategories)
    return colour_as_categories(field.kind, *values, scored);
  const ValueSummary summary = summarise_values(*values);
  const auto [low, high] = summary.range;
  // On a linear scale, all but a few outliers would have one colour.
  const bool crowded = low >= 0 && summary.mean - low < 0.12 * (high - low);
  const bool logarithmic =
      scale == ColourScale::kAuto ? crowded : scale == ColourScale::kLogarithmic;
  return {
      colour_values(*values, summary.range, logarithmic),
      {.range = summary.range, .logarithmic = logarithmic, .some_missing = summary.missing > 0}};
}

}  // namespace wavecut
