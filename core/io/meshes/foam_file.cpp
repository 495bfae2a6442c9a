#include "core/io/meshes/foam_file.hpp"

#include "core/text.hpp"

namespace wavecut {
namespace {

Scanner foam_words(const TextFile& file) { return Scanner(file, "(){};/", Comments::kCpp); }

}  // namespace

bool has_foam_header(const TextFile& file) {
  return file.text().substr(0, 4096).find(kFoamMark) != std::string_view::npos &&
         foam_words(file).next() == kFoamMark;
}

FoamFile::FoamFile(const TextFile& file, std::initializer_list<std::string_view> kinds)
    : words_(foam_words(file)), kind_(*kinds.begin()) {
  if (!has_foam_header(file)) return;
  for (std::string_view key, word; (word = words_.next()) != "}"; key = word) {
    if (word.empty()) file.fail(file.last_line(), "the FoamFile header has no closing brace");
    if (key == "class" && std::ranges::count(kinds, word) == 0)
      file.fail_expecting(word, fmt::format("the class {}", kind_));
    if (key == "class") kind_ = word;
    if (key == "format") binary_ = word == "binary";
    if (key != "arch") continue;
    const auto says = [&](const char* trait) { return word.find(trait) != std::string_view::npos; };
    wide_labels_ = says("label=64");
    narrow_scalars_ = says("scalar=32");
    if (binary_ && says("MSB"))
      file.fail(word, "it was written on another kind of computer; save it as ASCII");
  }
}

std::pair<std::uint64_t, char> FoamFile::open_list(std::string_view thing,
                                                   std::uint64_t most_uniform) {
  const std::string_view number = words_.word("a list's size");
  const std::uint64_t count = words_.file().whole(number, "a list's size");
  if (count == 0 && !words_.comes('(') && !words_.comes('{')) return {0, ' '};  // as binary has it
  const std::string_view opening = words_.word("an opening parenthesis");
  if (opening != "(" && opening != "{")
    words_.file().fail_expecting(opening, "an opening parenthesis");
  if (opening == "{" && count > most_uniform)
    words_.file().fail(number, "{} with one value are too many", counted(count, thing));
  return {count, opening[0]};
}

void FoamFile::close_list(std::string_view thing, std::uint64_t declared, std::uint64_t found) {
  words_.expect(")");
  words_.file().check_count(words_.last(), declared, found, thing);
}

std::int64_t FoamFile::label() {
  if (binary_)
    return wide_labels_ ? words_.raw<std::int64_t>("a label") : words_.raw<std::int32_t>("a label");
  const std::string_view word = words_.word("the end of the list");
  if (word == "-1") return -1;
  return static_cast<std::int64_t>(
      std::min<std::uint64_t>(words_.file().whole(word, "a label"), INT64_MAX));
}

Vec3 FoamFile::point() {
  const auto next = [&] {
    if (!binary_) return words_.file().coordinate(words_.word("a coordinate"));
    return narrow_scalars_ ? words_.raw_coordinate<float>() : words_.raw_coordinate<double>();
  };
  if (!binary_) words_.expect("(");
  const Vec3 point{next(), next(), next()};
  if (!binary_) words_.expect(")");
  return point;
}

}  // namespace wavecut
