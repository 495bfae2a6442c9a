// Scenes as JSON; docs/scenes.md describes it.
#pragma once

#include "app/scene/json_binder.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

// Raised with every new key, so that an older release can say why it refuses.
inline constexpr int kSceneVersion = 2;
inline constexpr std::string_view kSceneFormat = "wavecut-scene";

// "format" and "format_version". Refuses a newer one.
void bind_format(JsonBinder& binder, std::string_view format);

// `object` is the whole of `file`, or a lesson's scene.
Scene read_scene(const Json& object, const TextFile& file);

// Paths are stored relative to `path`, unless `absolute`. The old file stays whole if this fails.
void write_scene(const std::filesystem::path& path, Scene scene, bool absolute = false);

}  // namespace wavecut
