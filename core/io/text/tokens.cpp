#include "core/io/text/tokens.hpp"

#include <cmath>

namespace wavecut {

char separator_of(std::string_view row) {
  const std::size_t end = std::min(row.find_first_of(",;| \t"), row.size());
  const std::string_view after = trimmed(row.substr(end));
  return !after.empty() && std::string_view(",;|").find(after[0]) != std::string_view::npos
             ? after[0]
             : ' ';
}

std::vector<std::string_view> split_row(std::string_view row, char separator) {
  std::vector<std::string_view> cells;
  for (Tokenizer tokens(row, separator); !tokens.done();) cells.push_back(tokens.next());
  return cells;
}

std::optional<std::vector<double>> to_reals(std::string_view list) {
  std::vector<double> values;
  for (const std::string_view group : split_row(list, ',')) {
    for (const std::string_view item : split_row(group, ' ')) {
      const bool percent = item.ends_with('%');
      const auto value = to_real(item.substr(0, item.size() - (percent ? 1 : 0)));
      if (!value) return std::nullopt;
      values.push_back(*value / (percent ? 100 : 1));
    }
  }
  return values;
}

std::optional<double> to_real(std::string_view token) {
  if (token.starts_with('+')) token.remove_prefix(1);
  double value = 0;
  const char* begin = token.data();
  const char* end = begin + token.size();
  const auto [stop, error] = std::from_chars(begin, end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<std::uint64_t> to_whole_from_real(std::string_view token) {
  // "1.000" is one in some countries and a thousand in others.
  if (token.size() > 4 && token.ends_with(".000")) return std::nullopt;
  const auto value = to_real(token);
  if (!value || *value < 0 || *value >= 0x1p53 || *value != std::floor(*value)) return std::nullopt;
  return static_cast<std::uint64_t>(*value);
}

}  // namespace wavecut
