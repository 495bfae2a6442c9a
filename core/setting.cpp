#include "core/setting.hpp"

#include <stdexcept>

namespace wavecut {

Setting::Setting(std::string& value, SettingInfo info)
    : SettingInfo(std::move(info)),
      type(choices.empty() ? Type::kText : Type::kChoice),
      text(&value) {
  const std::vector<std::string> names = names_of(choices);
  get = [&value, names]() -> std::optional<double> {
    const auto found = std::ranges::find(names, value);
    if (found == names.end()) return std::nullopt;
    return static_cast<double>(found - names.begin());
  };
  set = [&value, names](double place) { value = names[static_cast<std::size_t>(place)]; };
}

Setting take(Settings& settings, std::string_view key) {
  const auto found =
      std::ranges::find_if(settings, [&](const Setting& setting) { return key == setting.key; });
  if (found == settings.end()) throw std::logic_error("no setting is named " + std::string(key));
  Setting taken = std::move(*found);
  settings.erase(found);
  return taken;
}

std::vector<std::string> names_of(const std::vector<Choice>& choices) {
  std::vector<std::string> names(choices.size());
  std::ranges::transform(choices, names.begin(), &Choice::name);
  return names;
}

}  // namespace wavecut
