#include "app/library/calls/named_options.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <iomanip>
#include <sstream>

#include "core/io/formats.hpp"
#include "core/io/text/text_file.hpp"
#include "core/io/text/tokens.hpp"

namespace wavecut {
namespace {

[[noreturn]] void refuse(std::string_view name, const std::string& text, std::string_view wanted) {
  throw Error("the option {} is {}, and must be {}", name, excerpt(text), wanted);
}

double value_of(const Setting& setting, const std::string& text) {
  const bool is_switch = setting.type == Setting::Type::kSwitch;
  if (is_switch || !setting.choices.empty()) {
    const std::vector<std::string> names =
        is_switch ? std::vector<std::string>{"false", "true", "0", "1"} : names_of(setting.choices);
    const std::size_t place = std::ranges::find(names, text) - names.begin();
    if (place == names.size())
      refuse(setting.key, text, fmt::format("one of {}", fmt::join(names, ", ")));
    return static_cast<double>(is_switch ? place % 2 : place);
  }
  const bool whole = setting.type == Setting::Type::kWhole;
  const auto [low, high] = setting.limits;
  const auto numbers = to_reals(text);
  const double value = numbers && numbers->size() == 1 ? numbers->front() : NAN;
  if (std::isnan(value) || value < low || value > high || (whole && value != std::floor(value)))
    refuse(setting.key, text,
           fmt::format("a {}number from {} to {}", whole ? "whole " : "", low, high));
  return value;
}

}  // namespace

NamedOptions::NamedOptions(const char* text) {
  std::istringstream words(text == nullptr ? "" : text);
  for (std::string name; std::getline(words >> std::ws, name, '=');) {
    std::string value;
    if (name.find(' ') != std::string::npos || !(words >> std::quoted(value)))
      throw Error("write the option {} as NAME=VALUE", excerpt(Tokenizer(name).next()));
    given_.emplace_back(name, value);
  }
}

std::optional<std::string> NamedOptions::take_text(const std::string& name) {
  known_.push_back(name);
  std::optional<std::string> last;
  for (const auto& [key, value] : given_) {
    if (key == name) last = value;
  }
  return last;
}

std::vector<double> NamedOptions::take_numbers(const std::string& name, Limits limits) {
  const auto text = take_text(name);
  if (!text) return {};
  const auto numbers = to_reals(*text);
  if (!numbers || numbers->empty() || std::ranges::min(*numbers) < limits.low ||
      std::ranges::max(*numbers) > limits.high)
    refuse(name, *text, fmt::format("one or more numbers from {} to {}", limits.low, limits.high));
  return *numbers;
}

void NamedOptions::take(const Settings& settings) {
  for (const Setting& setting : settings) {
    const auto text = take_text(setting.key);
    if (!text) continue;
    if (setting.type == Setting::Type::kText) {
      *setting.text = *text;
    } else {
      setting.set(value_of(setting, *text));
    }
  }
}

ReadOptions NamedOptions::take_reading() {
  ReadOptions read;
  const std::vector<GraphFormat> names = format_names();
  std::size_t format = 0;
  take({{format, {.key = "format", .choices = choices_of(names)}},
        {read.coordinates, {.key = "coords"}},
        {read.time, {.key = "case_time"}},
        {read.region, {.key = "region"}},
        {read.region, {.key = "mesh_region"}}});
  read.format = names[format];
  for (const ReadFlag& flag : kReadFlags) {
    std::string name = flag.name + std::string_view("--").size();
    std::ranges::replace(name, '-', '_');
    take({{read.*flag.member, {.key = name.c_str()}}});
  }
  if ((read.header && read.no_header) || (read.decimal_comma && read.decimal_point))
    throw Error("header excludes no_header, and decimal_comma excludes decimal_point");
  if (const auto text = take_text("columns")) read.choose(Columns::parse(*text));
  if (const auto text = take_text("vertex_weights"))
    read.vertex_weights = WeightSource::parse_list(*text);
  return read;
}

void NamedOptions::finish() const {
  for (const auto& [name, value] : given_) {
    if (std::ranges::count(known_, name) == 0)
      throw Error("there is no option {}; this call takes {}", excerpt(name),
                  fmt::join(known_, ", "));
  }
}

}  // namespace wavecut
