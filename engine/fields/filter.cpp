#include "engine/fields/filter.hpp"

#include <cmath>
#include <ranges>

#include <fmt/ranges.h>

#include "core/io/text/text_file.hpp"
#include "core/io/text/tokens.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// An attribute's name may itself hold a sign of comparison, so the longest name counts.
FieldKind filtered_field(std::string_view text, const Graph& graph) {
  const std::size_t sign = text.find_first_of("=!<>");
  if (sign == std::string_view::npos)
    throw Error(
        "the filter {} has no condition; write it as degree>=10, level=2..4 or attr:NAME=A,B",
        excerpt(text));
  std::string name(trimmed(text.substr(0, sign)));
  for (const FieldKind& kind : vertex_fields(&graph))
    if (kind.name.size() > std::max(sign, name.size()) && text.starts_with(kind.name))
      name = kind.name;
  return find_vertex_field(name, &graph);
}

double bound_of(std::string_view text, const FieldKind& kind) {
  const std::optional<double> number = to_real(trimmed(text));
  if (!number)
    throw Error("the filter on {} needs a number, and found {}", kind.name, excerpt(trimmed(text)));
  return *number;
}

NumberRange range_named(std::string_view text, const FieldKind& kind) {
  if (kind.categories && kind.has_names()) {
    constexpr std::size_t kListed = 6;
    const std::span<const std::string> names = *kind.categories;
    auto found = std::ranges::find(names, text);
    if (found == names.end())
      found = std::ranges::find_if(names,
                                   [&](const std::string& name) { return same_word(name, text); });
    if (found == names.end())
      throw Error(
          "{} has no value {}; it has {}{}", kind.name, excerpt(text),
          fmt::join(names | std::views::take(kListed) | std::views::transform(excerpt), ", "),
          names.size() > kListed ? " and others" : "");
    const auto place = static_cast<double>(found - names.begin());
    return *found == kNoValue ? NumberRange{NAN, NAN} : NumberRange{place, place};
  }
  if (text == kNoValue) return {NAN, NAN};
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return {bound_of(text, kind), bound_of(text, kind)};
  const NumberRange range{bound_of(text.substr(0, dots), kind),
                          bound_of(text.substr(dots + 2), kind)};
  if (range.low > range.high)
    throw Error("the filter's range {} ends below its start", excerpt(text));
  return range;
}

}  // namespace

Filter parse_filter(std::string_view text, const Graph& graph) {
  text = trimmed(text);
  Filter filter{filtered_field(text, graph), ""};
  const FieldKind& kind = filter.kind;
  filter.condition = trimmed(text.substr(kind.name.size()));
  const std::string_view condition = filter.condition;
  const std::string_view sign =
      condition.substr(0, condition.size() > 1 && condition[1] == '=' ? 2 : 1);
  const std::string_view value = trimmed(condition.substr(sign.size()));
  if (sign == "=" || sign == "==" || sign == "!=") {
    filter.negated = sign == "!=";
    // A name may hold a comma.
    if (value.empty() || (kind.categories && std::ranges::count(*kind.categories, value) > 0)) {
      filter.ranges = {range_named(value, kind)};
      return filter;
    }
    for (const std::string_view one : split_row(value, ','))
      filter.ranges.push_back(range_named(one, kind));
    return filter;
  }
  if (kind.has_names() || !(sign.starts_with('<') || sign.starts_with('>')))
    throw Error("the filter on {} takes {}", kind.name,
                kind.has_names() ? "= or !=, since its values are names" : "=, !=, <, <=, > or >=");
  const double endless = sign[0] == '<' ? -HUGE_VAL : HUGE_VAL;
  const double bound =
      sign.size() == 2 ? bound_of(value, kind) : std::nextafter(bound_of(value, kind), endless);
  filter.ranges = {{std::min(bound, endless), std::max(bound, endless)}};
  return filter;
}

}  // namespace wavecut
