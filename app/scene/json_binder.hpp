// A JSON object that is read or written by one list of its keys, so that the two cannot differ.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "core/io/text/text_file.hpp"
#include "core/setting.hpp"

namespace wavecut {

using Json = nlohmann::ordered_json;

// Comments are allowed. Throws with the line of the first fault.
Json parse_json(const TextFile& file);

// With a line for each value down to `depth`, and below that none, since lists can be very long.
void save_json(const std::filesystem::path& path, const Json& json, int depth);

// When reading, a missing key leaves its value alone, and any fault throws with its line.
class JsonBinder {
 public:
  using Keys = std::function<void(JsonBinder&)>;

  // A key that `keys` does not ask for is a fault. `object` was parsed from `file`.
  static void read(const Json& object, const TextFile& file, const Keys& keys);
  // Its "format_version", if it has one, rises to what its settings need.
  static Json write(const Keys& keys);

  [[nodiscard]] bool reading() const { return file_ != nullptr; }
  // When reading, whether the key is there; when writing, `given`.
  [[nodiscard]] bool has(const char* key, bool given) const {
    return reading() ? from_->contains(key) : given;
  }
  // Null if it is missing.
  const Json* take(const char* key);
  // When writing: what has been `given` needs this version of the format.
  void since(int version, bool given) { version_ = std::max(version_, given ? version : 0); }
  // What has been written so far needs no higher version.
  void forget_versions() { version_ = 0; }
  // Only when reading.
  void check(bool holds, const char* key, std::string_view cause) const;
  // What `check` would throw.
  [[nodiscard]] std::string message(const char* key, std::string_view cause) const;
  // Keys that nothing has asked for are then no fault.
  void pass_over_others() { strict_ = false; }

  // All that `settings_of` declares. One that a later version has brought is written only if it is
  // not the default, so that earlier releases can read whatever does not use it.
  template <class Struct>
  void settings(Struct& values) {
    Struct usual;
    bind(settings_of(values), settings_of(usual));
  }

  // Those that apply, whatever their values.
  void bind_each(const Settings& settings);

  void flag(const char* key, bool& value);
  void text(const char* key, std::string& value);
  // A number stands for its digits.
  void word(const char* key, std::string& value);
  void words(const char* key, std::vector<std::string>& values);
  void group(const char* key, const Keys& keys);

  template <class T>
  void number(const char* key, T& value, Limits limits) {
    if (!reading()) to_[key] = to_number(value);
    if (const Json* given = take(key)) value = from_number<T>(*given, key, limits);
  }

  template <class T>
  void numbers(const char* key, std::vector<T>& values, Limits limits) {
    if (!reading() && !values.empty()) {
      Json& list = to_[key] = Json::array();
      for (const T value : values) list.push_back(to_number(value));
    }
    const Json* given = take_list(key);
    if (given == nullptr) return;
    values.clear();
    for (const Json& value : *given) values.push_back(from_number<T>(value, key, limits));
  }

  // `value` is a place among `names`.
  template <class T>
  void choice(const char* key, T& value, const std::vector<std::string_view>& names) {
    value = static_cast<T>(choose(key, static_cast<std::size_t>(value), names));
  }

  // `field(value)` handles the key, if there is a value.
  template <class T, class Field>
  void optional(const char* key, std::optional<T>& value, Field field) {
    if (has(key, value.has_value())) field(value ? *value : value.emplace());
  }

  template <class T, class ItemKeys>
  void list(const char* key, std::vector<T>& items, ItemKeys keys) {
    if (!reading()) {
      for (T& item : items)
        to_[key].push_back(write_part([&](JsonBinder& binder) { keys(binder, item); }));
    } else if (const Json* given = take_list(key)) {
      items.clear();
      for (const Json& object : *given)
        read(object, *file_, [&](JsonBinder& binder) { keys(binder, items.emplace_back()); });
    }
  }

 private:
  JsonBinder(const Json* from, const TextFile* file) : from_(from), file_(file) {}

  void bind(const Settings& settings, const Settings& usual);
  void bind(const Setting& setting);
  Json write_part(const Keys& keys);
  [[noreturn]] void fail(const Json& value, std::string_view cause) const;
  const Json* take_list(const char* key);
  std::size_t choose(const char* key, std::size_t now, const std::vector<std::string_view>& names);
  [[nodiscard]] double checked(const Json& value, const char* key, Limits limits, bool whole) const;
  [[nodiscard]] std::string word_of(const Json& value, const char* key) const;

  template <class T>
  [[nodiscard]] T from_number(const Json& value, const char* key, Limits limits) const {
    return static_cast<T>(checked(value, key, limits, std::is_integral_v<T>));
  }
  // With no more digits than it takes to get the same float back.
  static Json to_number(float value);
  template <class T>
  static Json to_number(T value) {
    return value;
  }

  const Json* from_;
  const TextFile* file_;
  std::vector<std::string_view> asked_;
  bool strict_ = true;
  Json to_ = Json::object();
  int version_ = 0;  // that what has been written needs
};

}  // namespace wavecut
