#include "core/io/graphs/matrix_market_header.hpp"

#include "core/io/graphs/readers.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

bool is_banner(std::string_view line) {
  const std::string start = lower_case(line.substr(0, 16));
  return start.starts_with('%') && start.find("matrixmarket") != std::string::npos;
}

// It may follow comments. Without one, the first line that is none.
std::string_view find_banner(Lines& lines) {
  const std::string_view start = lines.rest().substr(0, 0);
  while (const auto line = lines.next()) {
    if (is_banner(*line) || !(line->empty() || Lines::is_comment(*line))) return *line;
  }
  return start;
}

std::string read_keyword(const TextFile& file, Tokenizer& tokens,
                         std::initializer_list<std::string_view> allowed, std::string_view what) {
  const std::string_view token = tokens.next();
  std::string keyword = lower_case(token);
  if (std::ranges::count(allowed, keyword) == 0) file.fail_expecting(token, what);
  return keyword;
}

}  // namespace

bool is_zero(Tokenizer tokens) {
  while (!tokens.done()) {
    const std::string_view token = tokens.next();
    const std::size_t other = token.find_first_not_of("+-0.,");
    if (other < token.size() && (token[other] | ' ') != 'e' && (token[other] | ' ') != 'd')
      return false;
  }
  return true;
}

bool has_matrix_market_banner(const TextFile& file) {
  Lines lines = file.lines();
  return is_banner(find_banner(lines));
}

MatrixMarketHeader read_matrix_market_header(const TextFile& file, Lines& lines) {
  MatrixMarketHeader header;
  header.banner = find_banner(lines);
  if (!is_banner(header.banner)) file.fail_expecting(header.banner, "a %%MatrixMarket banner");
  const std::size_t start = header.banner.find_first_of("mM");
  const std::size_t end = header.banner.find_last_not_of(",; \t") + 1;
  const std::string_view keywords = header.banner.substr(start, end - start);
  Tokenizer words(keywords, separator_of(keywords));
  words.next();
  read_keyword(file, words, {"matrix"}, "'matrix'");
  header.dense =
      read_keyword(file, words, {"coordinate", "array"}, "coordinate or array") == "array";
  const std::string token = read_keyword(
      file, words, {"pattern", "real", "double", "integer", "unsigned-integer", "complex"},
      "pattern, real, integer or complex");
  header.has_values = token != "pattern";
  header.complex = token == "complex";
  const std::string symmetry =
      read_keyword(file, words, {"general", "symmetric", "skew-symmetric", "hermitian"},
                   "general, symmetric, skew-symmetric or hermitian");
  header.symmetric = symmetry != "general";
  header.skew = symmetry == "skew-symmetric";

  const auto size_line = lines.next_data();
  if (!size_line) file.fail(file.last_line(), "the file ends before the line that gives its size");
  header.size_line = *size_line;
  header.separator = separator_of(*size_line);
  Tokenizer sizes(*size_line, header.separator);
  header.rows = file.whole(sizes.next(), "the number of rows");
  header.columns = file.whole(sizes.next(), "the number of columns");
  if (!header.dense) header.entries = file.whole(sizes.next(), "the number of entries");
  return header;
}

}  // namespace wavecut
