#include "app/cli/options/option_types.hpp"

namespace wavecut {
namespace {

// `parse` gives the value of a text, or nothing if it is not as `expected`.
CLI::Option* add_number(CLI::App& app, const Setting& setting, const std::string& expected,
                        const std::function<std::optional<double>(const std::string&)>& parse) {
  return add_parsed(app, setting.flag, setting.help, expected,
                    [parse, set = setting.set](const std::string& text) {
                      const std::optional<double> value = parse(text);
                      if (value) set(value);
                      return value.has_value();
                    });
}

CLI::Option* add_whole_setting(CLI::App& app, const Setting& setting) {
  const auto least = static_cast<std::uint64_t>(std::max(setting.limits.low, 0.0));
  const auto most = static_cast<std::uint64_t>(std::min<double>(setting.limits.high, INT32_MAX));
  return add_number(app, setting, fmt::format("a whole number from {} to {}", least, most),
                    [=](const std::string& text) {
                      const auto value = to_whole(text);
                      return value && *value >= least && *value <= most
                                 ? std::optional<double>(*value)
                                 : std::nullopt;
                    })
      ->type_name("N");
}

CLI::Option* add_fraction(CLI::App& app, const Setting& setting) {
  return add_number(app, setting, "a fraction from 0 to below 1, such as 0.9 or 90%",
                    [](const std::string& text) {
                      const auto values = to_reals(text);
                      const double value = values && values->size() == 1 ? values->front() : -1;
                      return value >= 0 && value < 1 ? std::optional(value) : std::nullopt;
                    })
      ->type_name("FRACTION");
}

CLI::Option* add_real(CLI::App& app, const Setting& setting) {
  // Any positive number will do where a scene allows them all, or nearly.
  const auto [low, high] = setting.limits;
  const bool open = high >= 1e12;
  return add_number(
             app, setting,
             open ? "a positive number" : fmt::format("a number from {} to {}", low, high),
             [=, limits = setting.limits](const std::string& text) {
               const std::optional<double> value = to_real(text);
               return value && (open ? *value > 0 : *value >= limits.low && *value <= limits.high)
                          ? value
                          : std::nullopt;
             })
      ->type_name("X");
}

}  // namespace

CLI::Option* add_setting(CLI::App& app, const Setting& setting) {
  constexpr std::size_t kLongestList = 60;  // that the help has room for
  if (!setting.choices.empty()) {
    CLI::Option* option =
        add_choice(app, setting.flag, setting.help, names_of(setting.choices),
                   [set = setting.set](std::size_t i) { set(static_cast<double>(i)); });
    return option->get_type_name().size() > kLongestList ? option->type_name("NAME") : option;
  }
  switch (setting.type) {
    case Setting::Type::kSwitch:
      return app.add_flag_callback(
          setting.flag, [set = setting.set, turned = setting.get() != 1] { set(turned ? 1 : 0); },
          setting.help);
    case Setting::Type::kText:
      return app.add_option(setting.flag, *setting.text, setting.help);
    case Setting::Type::kWhole:
      return add_whole_setting(app, setting);
    default:
      return setting.percent ? add_fraction(app, setting) : add_real(app, setting);
  }
}

void add_backend(CLI::App& app, DeviceChoice& device) {
  add_choice(app, "--backend", "Where kernels run", std::array{"auto", "cpu", "cuda"},
             [&device](std::size_t i) {
               if (i > 0) device.backend = static_cast<Backend>(i - 1);
             });
}

void add_settings(CLI::App& app, const Settings& settings) {
  for (const Setting& setting : settings) {
    if (setting.flag != nullptr) add_setting(app, setting);
  }
}

}  // namespace wavecut
