// Scenes as JSON; docs/scenes.md describes it.
#pragma once

#include "app/scene/graph_file.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

inline constexpr std::string_view kSceneFormat = "wavecut-scene";

// `object` is the whole of `file`, or a lesson's scene.
Scene read_scene(const Json& object, const TextFile& file);

// Paths are stored relative to `path`, unless `absolute`. The old file stays whole if this fails.
void write_scene(const std::filesystem::path& path, Scene scene, bool absolute = false);
// What that would write.
Json scene_as_json(const std::filesystem::path& path, Scene scene, bool absolute);

}  // namespace wavecut
