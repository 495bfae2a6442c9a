#include "core/io/text/decimals.hpp"

namespace wavecut {
namespace {

// Whether it is one to three digits, and then groups of three that each follow `mark`.
bool is_grouped(std::string_view digits, char mark) {
  if (digits.starts_with('-') || digits.starts_with('+')) digits.remove_prefix(1);
  if (digits.size() < 5 || digits.size() % 4 == 0 || digits[0] == '0') return false;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const bool between = (digits.size() - i) % 4 == 0;
    if (between ? digits[i] != mark : digits[i] < '0' || digits[i] > '9') return false;
  }
  return true;
}

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

// Also takes Fortran's exponent D.
std::optional<double> to_real_by(std::string_view token, char mark) {
  if (mark == '.') {
    if (const auto plain = to_real(token)) return plain;
  }
  const std::string_view whole = token.substr(0, token.find(mark));
  std::string spelled(whole);
  if (is_grouped(whole, other_mark(mark))) std::erase(spelled, other_mark(mark));
  spelled += token.substr(whole.size());
  if (spelled.find(other_mark(mark)) != std::string::npos) return std::nullopt;
  std::ranges::replace(spelled, ',', '.');
  std::ranges::replace_if(spelled, [](char c) { return c == 'D' || c == 'd'; }, 'e');
  return to_real(spelled);
}

}  // namespace

bool looks_numeric(std::string_view token) {
  return is_number(token) || (token.find(',') != std::string_view::npos &&
                              (to_real_by(token, ',') || to_real_by(token, '.')));
}

void Decimals::First::offer(std::string_view token) {
  const char* const place = &token.front();
  const char* known = at_.load(std::memory_order_relaxed);
  while ((known == nullptr || place < known) && !at_.compare_exchange_weak(known, place)) {
  }
}

std::string_view Decimals::First::in(const TextFile& file) const {
  const std::string_view rest = file.text().substr(at_.load() - file.text().data());
  return rest.substr(0, rest.find_first_not_of("+-0123456789.,"));
}

char Decimals::mark_of(std::string_view token) {
  if (options_.decimal_comma) return ',';
  const auto marks = std::ranges::find_if(token.rbegin(), token.rend(),
                                          [](char c) { return c == '.' || c == ','; });
  if (options_.decimal_point || marks == token.rend()) return '.';
  char mark = *marks;
  if (is_grouped(token, mark)) {
    if (std::ranges::count(token, mark) == 1) {
      (mark == '.' ? unsure_point_ : unsure_comma_).offer(token);
      return mark;
    }
    mark = other_mark(mark);
  }
  (mark == '.' ? by_point_ : by_comma_).offer(token);
  return mark;
}

double Decimals::read(std::string_view token, std::string_view what) {
  if (const auto value = to_real_by(token, mark_of(token))) return *value;
  file_.fail_expecting(token, what);
}

void Decimals::finish(Notes& notes, Affects affects) const {
  if (!options_.since(Revision::kSecond)) return;
  if (unsure_point_ && (by_comma_ || unsure_comma_)) {
    const std::string_view other = (by_comma_ ? by_comma_ : unsure_comma_).in(file_);
    file_.refuse({&ReadOptions::decimal_comma, &ReadOptions::decimal_point},
                 unsure_point_.in(file_),
                 "{} has a point, but {} on line {} has a comma; --decimal-comma takes points to "
                 "group thousands, and --decimal-point commas",
                 unsure_point_.in(file_), other, file_.line_number(other));
  }
  if (unsure_comma_ && (!by_comma_ || by_point_)) {
    file_.refuse({&ReadOptions::decimal_comma, &ReadOptions::decimal_point},
                 unsure_comma_.in(file_),
                 "the comma in {} may be a decimal mark (--decimal-comma) or group thousands "
                 "(--decimal-point)",
                 unsure_comma_.in(file_));
  }
  if (!unsure_point_ || by_point_) return;
  // Spreadsheets separate by semicolons where the comma is the decimal mark.
  const std::string_view number = unsure_point_.in(file_);
  const auto at = static_cast<std::size_t>(number.data() - file_.text().data());
  const std::string_view around =
      file_.text().substr(at - std::min<std::size_t>(at, 1), number.size() + 2);
  if (around.find(';') == std::string_view::npos) return;
  notes.push_back({fmt::format("took the point in {} on line {} for a decimal mark; with "
                               "--decimal-comma it groups thousands",
                               number, file_.line_number(number)),
                   affects});
}

}  // namespace wavecut
