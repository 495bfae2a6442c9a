#include "core/io/fields.hpp"

#include <cmath>

namespace wavecut {

std::optional<double> to_real(std::string_view field) {
  if (field.starts_with('+')) field.remove_prefix(1);
  double value = 0;
  const char* begin = field.data();
  const char* end = begin + field.size();
  const auto [stop, error] = std::from_chars(begin, end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<std::uint64_t> to_whole_from_real(std::string_view field) {
  // "1.000" is one in some countries and a thousand in others.
  if (field.size() > 4 && field.ends_with(".000")) return std::nullopt;
  const auto value = to_real(field);
  if (!value || *value < 0 || *value >= 0x1p53 || *value != std::floor(*value)) return std::nullopt;
  return static_cast<std::uint64_t>(*value);
}

}  // namespace wavecut
