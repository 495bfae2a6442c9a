#include "app/model/preferences.hpp"

#include "app/model/state_folder.hpp"
#include "app/scene/scene_file.hpp"
#include "core/io/save_file.hpp"

namespace wavecut {
namespace {

std::filesystem::path preferences_path() { return state_path("preferences.json"); }

void preference_fields(Form& form, Preferences& preferences) {
  format_fields(form, "wavecut-preferences");
  form.choice("theme", preferences.theme, {"dark", "light"});
  form.number("scale", preferences.scale, {Preferences::kLeastScale, Preferences::kMostScale});
}

Preferences stored_preferences() {
  Preferences preferences;
  if (!std::filesystem::exists(preferences_path())) return preferences;
  const TextFile file(preferences_path());
  Form::read(parse_json(file), file, [&](Form& form) { preference_fields(form, preferences); });
  return preferences;
}

}  // namespace

Preferences read_preferences() try { return stored_preferences(); } catch (const std::exception&) {
  return {};
}

void store_preferences(Preferences preferences) try {
  if (stored_preferences() == preferences) return;
  std::filesystem::create_directories(preferences_path().parent_path());
  save_file(preferences_path(),
            Form::write([&](Form& form) { preference_fields(form, preferences); }).dump(2) + '\n');
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): see the header
}

}  // namespace wavecut
