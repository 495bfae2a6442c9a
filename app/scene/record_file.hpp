// The record of a search as JSON, with the graph that it is of; docs/scenes.md describes it.
#pragma once

#include "app/scene/json_binder.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

inline constexpr std::string_view kRecordFormat = "wavecut-search";

// A scene that plays it. `object` is the whole of `file`.
Scene read_record(const Json& object, const TextFile& file);

// Of the scene, only the graph, its checksum, the set-up and the record count.
void write_record(const std::filesystem::path& path, Scene scene);

}  // namespace wavecut
