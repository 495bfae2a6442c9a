#include "core/io/foam_list.hpp"

#include <fmt/ranges.h>

#include <cstring>

#include "core/io/partition_checks.hpp"

namespace wavecut {
namespace {

// Words, quoted strings and brackets, without C and C++ comments.
class Tokens {
 public:
  explicit Tokens(const TextFile& file) : rest_(file.lines().rest()) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }

  // Empty at the end.
  std::string_view next() {
    for (;;) {
      take(rest_.find_first_not_of(" \t\r\n"));
      if (rest_.starts_with("//")) {
        take(rest_.find_first_of("\r\n"));
      } else if (rest_.starts_with("/*")) {
        take(rest_.find("*/", 2));
        take(2);
      } else {
        break;
      }
    }
    if (rest_.starts_with('"')) return take(std::min(rest_.find('"', 1), rest_.size()) + 1);
    return take(std::max<std::size_t>(rest_.find_first_of(" \t\r\n(){};/"), 1));
  }

  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest_.substr(0, bytes);
    rest_.remove_prefix(taken.size());
    return taken;
  }

 private:
  std::string_view rest_;
};

// The bytes of a binary label, or 0 for ASCII.
std::size_t read_header(const TextFile& file, Tokens& tokens) {
  bool binary = false;
  std::size_t bytes = 4;
  for (std::string_view key, word; (word = tokens.next()) != "}"; key = word) {
    if (word.empty()) file.fail(file.last_line(), "the FoamFile header has no closing brace");
    if (key == "class" && word != "labelList") file.fail_expecting(word, "the class labelList");
    if (key == "format") binary = word == "binary";
    if (key == "arch" && word.find("label=64") != std::string_view::npos) bytes = 8;
  }
  return binary ? bytes : 0;
}

}  // namespace

bool is_foam_list(const TextFile& file) {
  Tokens tokens(file);
  const std::string_view first = tokens.next();
  const std::string_view second = tokens.next();
  return first == kFoamMark || (to_whole(first) && (second == "(" || second == "{"));
}

std::vector<PartId> read_foam_list(const TextFile& file, VertexId cells) {
  Tokens tokens(file);
  const std::size_t bytes = Tokens(file).next() == kFoamMark ? read_header(file, tokens) : 0;
  const std::string_view count = tokens.next();
  check_count(file, count, file.whole(count, "the number of cells"), cells);

  const std::string_view opening = tokens.next();
  if (opening != "(" && opening != "{") file.fail_expecting(opening, "an opening parenthesis");
  std::vector<PartId> labels;
  std::string_view word;
  if (opening == "{") {
    labels.assign(cells, read_part(file, tokens.next(), cells));
    word = tokens.next();
  } else if (bytes > 0) {
    while (labels.size() < cells && tokens.rest().size() >= bytes) {
      std::uint64_t label = 0;
      std::memcpy(&label, tokens.take(bytes).data(), bytes);
      labels.push_back(check_part(file, opening, label, cells));
    }
    word = tokens.next();
  } else {
    while (word = tokens.next(), !word.empty() && word != ")")
      labels.push_back(read_part(file, word, cells));
  }
  check_count(file, word, labels.size(), cells);
  if (word != (opening == "(" ? ")" : "}")) file.fail_expecting(word, "the end of the list");
  return labels;
}

std::string foam_list_text(std::string_view object, std::span<const PartId> labels) {
  return fmt::format(
      "{}\n{{\n    version     2.0;\n    format      ascii;\n    class       labelList;\n"
      "    location    \"constant\";\n    object      {};\n}}\n\n{}\n(\n{}\n)\n",
      kFoamMark, object, labels.size(), fmt::join(labels, "\n"));
}

}  // namespace wavecut
