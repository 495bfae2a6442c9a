#include "core/io/text/csv_text.hpp"

#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

bool is_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  return first < text.size() && text.find_first_of("=+-@\t\r", first) == first && !to_real(text);
}

}  // namespace

std::string quoted_cell(std::string_view text) {
  // A row that starts with # or % would pass for a comment.
  if (text.find_first_of("\",;| \t\r\n") == std::string_view::npos &&
      text.find_first_of("#%{") != 0)
    return std::string(text);
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string unquoted_cell(std::string_view token) {
  std::string text;
  for (std::size_t i = 0; i < token.size(); i += token.substr(i).starts_with("\"\"") ? 2 : 1)
    text += token[i];
  return text;
}

std::string to_csv_cell(std::string_view text) {
  return is_formula(text) ? quoted_cell(std::string("'").append(text)) : quoted_cell(text);
}

std::string from_csv_cell(std::string_view token) {
  return unquoted_cell(
      token.substr(token.starts_with('\'') && is_formula(token.substr(1)) ? 1 : 0));
}

}  // namespace wavecut
