// Options that check their value, and say what they expected.
#pragma once

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "core/io/text/tokens.hpp"
#include "core/setting.hpp"
#include "kernels/device/device.hpp"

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

void add_backend(CLI::App& app, DeviceChoice& device);

// The option that a setting declares. Its value must outlive the parse.
CLI::Option* add_setting(CLI::App& app, const Setting& setting);
// For all that declare one.
void add_settings(CLI::App& app, const Settings& settings);

}  // namespace wavecut
