// The options of one call, by name and as text. Each is taken once, and none may be left.
#pragma once

#include "core/io/read_options.hpp"
#include "core/setting.hpp"

namespace wavecut {

class NamedOptions {
 public:
  using Pairs = std::vector<std::pair<std::string, std::string>>;

  explicit NamedOptions(Pairs given) : given_(std::move(given)) {}
  // "name=value", between blanks. A value may stand in double quotes. It may be null.
  explicit NamedOptions(const char* text);

  std::optional<std::string> take_text(const std::string& name);
  std::vector<double> take_numbers(const std::string& name, Limits limits);
  // By their keys.
  void take(const Settings& settings);
  // By the names of their flags, with underscores.
  ReadOptions take_reading();
  // Throws if one has not been taken, and lists those that were asked for.
  void finish() const;

 private:
  Pairs given_;
  std::vector<std::string> known_;
};

}  // namespace wavecut
