// Splitting a line into tokens, and reading them as numbers.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace wavecut {

inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

// Tokens are views into the line, so each knows where in its file it stands.
class Tokenizer {
 public:
  // The separator ' ' stands for any run of blanks. Others follow CSV: tokens may be empty or
  // quoted, with their own quotes left doubled.
  explicit Tokenizer(std::string_view line, char separator = ' ')
      : rest_(trimmed(line)), separator_(separator) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  // Empty past the last token.
  std::string_view next() {
    const bool quoted = rest_.starts_with('"');
    std::size_t closing = quoted ? rest_.find('"', 1) : 0;
    while (quoted && closing < rest_.size() && rest_.substr(closing).starts_with("\"\"")) {
      closing = rest_.find('"', closing + 2);
    }
    std::size_t end = std::min(closing, rest_.size());
    while (end < rest_.size() && !separates(rest_[end])) ++end;
    const std::string_view token = trimmed(rest_.substr(0, end));
    rest_ = trimmed(rest_.substr(std::min(end + 1, rest_.size())));
    return quoted && closing + 1 == token.size() ? token.substr(1, closing - 1) : token;
  }

 private:
  [[nodiscard]] bool separates(char c) const {
    return separator_ == ' ' ? is_blank(c) : c == separator_;
  }

  std::string_view rest_;
  char separator_;
};

// Whatever follows the first token, so that a decimal comma further on is not taken for it.
char separator_of(std::string_view row);

std::vector<std::string_view> split_row(std::string_view row, char separator);

// Whether it is among `words`, which stand between blanks.
inline bool lists_word(std::string_view words, std::string_view word) {
  return std::ranges::count(split_row(words, ' '), word) > 0;
}

// A list as typed, such as "2, 1 0.5 3%". Nothing if any item is not a number.
std::optional<std::vector<double>> to_reals(std::string_view list);

// Finite numbers only.
std::optional<double> to_real(std::string_view token);

inline bool is_number(std::string_view token) { return to_real(token).has_value(); }

std::optional<std::uint64_t> to_whole_from_real(std::string_view token);

// Also takes "7.0" and "7e+00", as NumPy and pandas write whole numbers.
inline std::optional<std::uint64_t> to_whole(std::string_view token) {
  std::uint64_t value = 0;
  const char* begin = token.data();
  const char* end = begin + token.size();
  const auto [stop, error] = std::from_chars(begin, end, value);
  if (error == std::errc{} && stop == end) return value;
  return to_whole_from_real(token);
}

}  // namespace wavecut
