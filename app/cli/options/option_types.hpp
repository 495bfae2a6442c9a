// Options that check their value, and say what they expected.
#pragma once

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "core/io/text/tokens.hpp"

namespace wavecut {

// An option whose text `read` stores, or refuses by returning false.
inline CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& help,
                               const std::string& expected,
                               std::function<bool(const std::string&)> read) {
  return app.add_option_function<std::string>(
      name,
      [=, read = std::move(read)](const std::string& text) {
        if (!read(text))
          throw CLI::ValidationError(name, fmt::format("expected {}, found '{}'", expected, text));
      },
      help);
}

// One of `names`; `take` gets its place in the list.
template <class Names>
CLI::Option* add_choice(CLI::App& app, const std::string& name, const std::string& help,
                        const Names& names, const std::function<void(std::size_t)>& take) {
  const std::string listed = fmt::format("{}", fmt::join(names, "|"));
  return add_parsed(app, name, help, listed,
                    [=](const std::string& text) {
                      const auto at = std::ranges::find(names, text);
                      if (at != names.end()) take(at - names.begin());
                      return at != names.end();
                    })
      ->type_name(listed);
}

template <class Target>
CLI::Option* add_whole(CLI::App& app, const std::string& name, const std::string& help,
                       std::uint64_t least, Target& target, std::uint64_t most = INT32_MAX) {
  return add_parsed(app, name, help, fmt::format("a whole number from {} to {}", least, most),
                    [&target, least, most](const std::string& text) {
                      const auto value = to_whole(text);
                      if (value) target = static_cast<std::int32_t>(*value);
                      return value && *value >= least && *value <= most;
                    })
      ->type_name("N");
}

inline void add_positive(CLI::App& app, const std::string& name, const std::string& help,
                         double& target) {
  add_parsed(app, name, help, "a positive number", [&target](const std::string& text) {
    target = to_real(text).value_or(0);
    return target > 0;
  })->type_name("X");
}

// Numbers or percentages between commas, each of which `fits`.
inline CLI::Option* add_numbers(CLI::App& app, const std::string& name, const std::string& help,
                                const std::string& expected,
                                const std::function<bool(double)>& fits,
                                std::vector<double>& target) {
  return add_parsed(app, name, help, expected,
                    [&target, fits](const std::string& text) {
                      target = to_reals(text).value_or(std::vector<double>{});
                      return !target.empty() && std::ranges::all_of(target, fits);
                    })
      ->type_name("X,...");
}

inline CLI::Option* add_fraction(CLI::App& app, const std::string& name, const std::string& help,
                                 double& target) {
  return add_parsed(app, name, help, "a fraction from 0 to below 1, such as 0.03 or 3%",
                    [&target](const std::string& text) {
                      const auto values = to_reals(text);
                      target = values && values->size() == 1 ? values->front() : -1;
                      return target >= 0 && target < 1;
                    })
      ->type_name("FRACTION");
}

}  // namespace wavecut
