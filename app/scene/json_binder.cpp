#include "app/scene/json_binder.hpp"

#include <climits>

#include <fmt/ranges.h>

#include <cmath>

#include "core/io/files/save_file.hpp"

namespace wavecut {
namespace {

std::string_view place_in(const TextFile& file, std::size_t byte) {
  return file.text().substr(byte < file.text().size() ? byte : 0, 0);
}

void write_lines_of(std::ostream& out, const Json& json, int depth, const std::string& indent) {
  if (depth == 0 || !json.is_structured() || json.empty()) {
    out << json;
    return;
  }
  const char* before = json.is_object() ? "{\n" : "[\n";
  for (const auto& [key, value] : json.items()) {
    out << std::exchange(before, ",\n") << indent << "  ";
    if (json.is_object()) out << Json(key) << ": ";
    write_lines_of(out, value, depth - 1, indent + "  ");
  }
  out << '\n' << indent << (json.is_object() ? '}' : ']');
}

}  // namespace

void save_json(const std::filesystem::path& path, const Json& json, int depth) try {
  save_stream(path, [&](std::ostream& out) {
    write_lines_of(out, json, depth, "");
    out << '\n';
  });
} catch (const Json::type_error&) {
  throw Error("{}: cannot be written: a path or a name in it is not UTF-8", path.string());
}

Json parse_json(const TextFile& file) try {
  constexpr int kDeepest = 16;
  const auto shallow = [&](int depth, Json::parse_event_t, const Json&) {
    if (depth > kDeepest)
      throw Error("{}: its brackets nest more than {} deep", file.path().string(), kDeepest);
    return true;
  };
  return Json::parse(file.text(), shallow, true, true);
} catch (const Json::parse_error& failure) {
  // The library's own words follow its number and position.
  const std::string_view cause = failure.what();
  const std::string_view where =
      failure.byte > file.text().size() ? file.last_line() : place_in(file, failure.byte - 1);
  file.fail(where, "this is not JSON: {:.200}", cause.substr(cause.find(": ") + 2));
} catch (const Json::out_of_range&) {
  throw Error("{}: a number in it is too large", file.path().string());
}

void JsonBinder::read(const Json& object, const TextFile& file, const Keys& keys) {
  JsonBinder binder(&object, &file);
  if (!object.is_object()) binder.fail(object, "expected keys and values between { and }");
  keys(binder);
  for (const auto& [key, value] : object.items()) {
    if (binder.strict_ && std::ranges::count(binder.asked_, key) == 0)
      binder.fail(value, fmt::format("the key {} means nothing here", excerpt(key)));
  }
}

Json JsonBinder::write(const Keys& keys) {
  JsonBinder binder(nullptr, nullptr);
  keys(binder);
  if (binder.to_.value("format_version", INT_MAX) < binder.version_)
    binder.to_["format_version"] = binder.version_;
  return std::move(binder.to_);
}

Json JsonBinder::write_part(const Keys& keys) {
  JsonBinder part(nullptr, nullptr);
  keys(part);
  version_ = std::max(version_, part.version_);
  return std::move(part.to_);
}

void JsonBinder::bind(const Settings& settings, const Settings& usual) {
  for (std::size_t i = 0; i < settings.size(); ++i) {
    const Setting& setting = settings[i];
    const bool free_text = setting.type == Setting::Type::kText;
    const bool is_usual = setting.value() == usual[i].value();
    if (!has(setting.key, (free_text || setting.get()) && (setting.since == 0 || !is_usual)))
      continue;
    version_ = std::max(version_, setting.since);
    bind(setting);
  }
}

void JsonBinder::bind_each(const Settings& settings) {
  for (const Setting& setting : settings) {
    if (setting.applies) bind(setting);
  }
}

void JsonBinder::bind(const Setting& setting) {
  const char* key = setting.key;
  const auto through = [&](auto value, auto bind_value) {
    value = static_cast<decltype(value)>(setting.get().value_or(0));
    bind_value(value);
    setting.set(static_cast<double>(value));
  };
  const auto as_number = [&](auto& value) { number(key, value, setting.limits); };
  const std::vector<std::string> names = names_of(setting.choices);
  switch (setting.type) {
    case Setting::Type::kSwitch:
      return through(false, [&](bool& value) { flag(key, value); });
    case Setting::Type::kWhole:
      return through(std::int64_t{}, as_number);
    case Setting::Type::kFloat:
      return through(0.0F, as_number);
    case Setting::Type::kDouble:
      return through(0.0, as_number);
    case Setting::Type::kChoice:
      return through(0, [&](int& index) { choice(key, index, {names.begin(), names.end()}); });
    case Setting::Type::kText:
      return text(key, *setting.text);
  }
}

void JsonBinder::fail(const Json& value, std::string_view cause) const {
  // An object that was merged from several has no place, but its values have.
  const Json* placed = &value;
  while (placed->start_pos() == std::string::npos && placed->is_object() && !placed->empty())
    placed = &placed->back();
  file_->fail(place_in(*file_, placed->start_pos()), "{}", cause);
}

void JsonBinder::check(bool holds, const char* key, std::string_view cause) const {
  if (reading() && !holds) fail(from_->contains(key) ? from_->at(key) : *from_, cause);
}

std::string JsonBinder::message(const char* key, std::string_view cause) const try {
  fail(from_->contains(key) ? from_->at(key) : *from_, cause);
} catch (const Error& failure) {
  return failure.what();
}

const Json* JsonBinder::take(const char* key) {
  if (!has(key, false)) return nullptr;
  asked_.emplace_back(key);
  return &from_->at(key);
}

const Json* JsonBinder::take_list(const char* key) {
  const Json* given = take(key);
  check(given == nullptr || given->is_array(), key,
        fmt::format("\"{}\" must be a list between [ and ]", key));
  return given;
}

void JsonBinder::flag(const char* key, bool& value) {
  if (!reading()) to_[key] = value;
  if (const Json* given = take(key)) {
    check(given->is_boolean(), key, fmt::format("\"{}\" must be true or false", key));
    value = given->get<bool>();
  }
}

void JsonBinder::text(const char* key, std::string& value) {
  if (!reading() && !value.empty()) to_[key] = value;
  if (const Json* given = take(key)) {
    check(given->is_string(), key, fmt::format("\"{}\" must be text between quotes", key));
    value = given->get<std::string>();
  }
}

std::string JsonBinder::word_of(const Json& value, const char* key) const {
  if (value.is_number_unsigned()) return value.dump();
  if (!value.is_string()) fail(value, fmt::format("\"{}\" takes text or whole numbers", key));
  return value.get<std::string>();
}

void JsonBinder::word(const char* key, std::string& value) {
  if (!reading()) text(key, value);
  if (const Json* given = take(key)) value = word_of(*given, key);
}

void JsonBinder::words(const char* key, std::vector<std::string>& values) {
  if (!reading() && !values.empty()) to_[key] = values;
  const Json* given = take_list(key);
  if (given == nullptr) return;
  values.clear();
  for (const Json& value : *given) values.push_back(word_of(value, key));
}

void JsonBinder::group(const char* key, const Keys& keys) {
  if (!reading()) to_[key] = write_part(keys);
  if (const Json* given = take(key)) read(*given, *file_, keys);
}

std::size_t JsonBinder::choose(const char* key, std::size_t now,
                               const std::vector<std::string_view>& names) {
  std::string name(names[now]);
  text(key, name);
  const auto found = std::ranges::find(names, name);
  check(found != names.end(), key,
        fmt::format("\"{}\" is {}, but must be one of {}", key, excerpt(name),
                    fmt::join(names, ", ")));
  return found - names.begin();
}

double JsonBinder::checked(const Json& value, const char* key, Limits limits, bool whole) const {
  const double number = value.is_number() ? value.get<double>() : NAN;
  if (number >= limits.low && number <= limits.high && (!whole || number == std::floor(number)))
    return number;
  fail(value, fmt::format("\"{}\" takes {}numbers from {} to {}", key, whole ? "whole " : "",
                          limits.low, limits.high));
}

Json JsonBinder::to_number(float value) { return to_real(fmt::format("{}", value)).value_or(0); }

}  // namespace wavecut
