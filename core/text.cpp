#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

std::string with_unit(double value, std::string_view unit) {
  const int decimals = value >= 99.95 || value == 0 ? 0 : (value >= 9.995 ? 1 : 2);
  return fmt::format("{:.{}f} {}", value, decimals, unit);
}

}  // namespace

std::string grouped(std::uint64_t value) { return fmt::format("{}", fmt::group_digits(value)); }

std::string number_text(double value, int decimals) {
  if (!std::isfinite(value) || value < 0 || value >= 1e18) return fmt::format("{:.3g}", value);
  const std::string digits = fmt::format("{:.{}f}", std::abs(value), decimals);
  const std::size_t point = std::min(digits.find('.'), digits.size());
  return grouped(std::stoull(digits.substr(0, point))) + digits.substr(point);
}

std::string change_text(double change, int decimals) {
  const std::string size = number_text(std::abs(change), decimals);
  return size == number_text(0, decimals) ? "" : (change > 0 ? "+" : "−") + size;
}

std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  if (plural.empty()) return fmt::format("{} {}s", grouped(count), singular);
  return fmt::format("{} {}", grouped(count), plural);
}

std::string listed_with_and(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string duration_text(double ms) {
  if (ms < 0.9995) return with_unit(ms * 1e3, "µs");
  return ms < 999.5 ? with_unit(ms, "ms") : with_unit(ms / 1e3, "s");
}

std::string bytes_text(std::uint64_t bytes) {
  const auto value = static_cast<double>(bytes);
  if (value < 1e3) return fmt::format("{} B", bytes);
  if (value < 1e6) return with_unit(value / 1e3, "kB");
  return value < 1e9 ? with_unit(value / 1e6, "MB") : with_unit(value / 1e9, "GB");
}

std::string teps_text(double teps) {
  return teps < 1e9 ? with_unit(teps / 1e6, "MTEPS") : with_unit(teps / 1e9, "GTEPS");
}

double two_digits(double value) { return std::stod(fmt::format("{:.1e}", value)); }

bool same_word(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<double> to_typed_number(std::string_view text) {
  std::string typed(trimmed(text));
  if (typed.ends_with('%')) typed.pop_back();
  // A decimal comma, where it cannot stand between thousands.
  if (const std::size_t comma = typed.find(',');
      comma != std::string::npos && comma > 0 &&
      typed.find_first_of(",.", comma + 1) == std::string::npos &&
      (typed.size() - comma != 4 || to_real(typed.substr(0, comma)) == 0))
    typed[comma] = '.';
  const std::string_view whole = std::string_view(typed).substr(0, typed.find('.'));
  const std::size_t first = whole.find(',');
  const std::size_t lead = whole.find_first_not_of("+-");
  if (first != std::string_view::npos && (first == lead || first > lead + 3)) return std::nullopt;
  for (std::size_t at = first; at < whole.size(); ++at) {
    if ((whole[at] == ',') != ((whole.size() - at) % 4 == 0)) return std::nullopt;
  }
  typed.erase(std::remove(typed.begin(), typed.begin() + std::ssize(whole), ','),
              typed.begin() + std::ssize(whole));
  const std::optional<double> number = to_real(typed);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string file_stem_of(std::string_view words) {
  std::string stem;
  for (const char c : lower_case(words)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += c;
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "untitled" : stem;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return result;
}

}  // namespace wavecut
