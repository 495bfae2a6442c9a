#include "app/model/storage/preferences.hpp"

#include "app/model/storage/state_folder.hpp"
#include "app/scene/scene_file.hpp"
#include "core/io/files/save_file.hpp"

namespace wavecut {
namespace {

std::filesystem::path preferences_path() { return state_path("preferences.json"); }

void bind_preference(JsonBinder& binder, Preferences& preferences) {
  bind_format(binder, "wavecut-preferences");
  binder.choice("theme", preferences.theme, {"dark", "light"});
  binder.number("scale", preferences.scale, {Preferences::kLeastScale, Preferences::kMostScale});
}

Preferences stored_preferences() {
  Preferences preferences;
  if (!std::filesystem::exists(preferences_path())) return preferences;
  const TextFile file(preferences_path());
  JsonBinder::read(parse_json(file), file,
                   [&](JsonBinder& binder) { bind_preference(binder, preferences); });
  return preferences;
}

}  // namespace

Preferences read_preferences() try { return stored_preferences(); } catch (const std::exception&) {
  return {};
}

void store_preferences(Preferences preferences) try {
  if (stored_preferences() == preferences) return;
  std::filesystem::create_directories(preferences_path().parent_path());
  save_file(preferences_path(), JsonBinder::write([&](JsonBinder& binder) {
                                  bind_preference(binder, preferences);
                                }).dump(2) +
                                    '\n');
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): see the header
}

}  // namespace wavecut
