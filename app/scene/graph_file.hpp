// What all JSON files that name a graph share: their version, and the key "graph".
#pragma once

#include "app/scene/graph_source.hpp"
#include "app/scene/json_binder.hpp"
#include "core/vec.hpp"

namespace wavecut {

// Raised with every new key, so that an older release can say why it refuses. A file that uses no
// setting from after version 2 is written in that one.
inline constexpr int kSceneVersion = 6;
inline constexpr int kPlainSceneVersion = 2;

inline constexpr Limits kAnyCoordinate{-2 * kFarthest, 2 * kFarthest};
inline constexpr Limits kAnyAmount{0, 9e15};  // what a double holds exactly

// "format" and "format_version". Refuses one after `newest`.
void bind_format(JsonBinder& binder, std::string_view format, int written = kPlainSceneVersion,
                 int newest = kSceneVersion);
void bind_graph(JsonBinder& binder, GraphSource& source, std::string& checksum);
// Both, for a record, whose version does not follow that of scenes.
void bind_record_head(JsonBinder& binder, std::string_view format, int version, GraphSource& source,
                      std::string& checksum);

// Makes the paths of `source`, which was read from `file`, usable from anywhere.
void locate_graph(GraphSource& source, const TextFile& file);
// `keys`, once it has changed the paths of `source`, to which they refer. Those are stored
// relative to `path`, unless `absolute`, and files that Python has passed are copied there.
Json json_beside_graph(const std::filesystem::path& path, GraphSource& source, bool absolute,
                       const JsonBinder::Keys& keys);
// The old file stays whole if this fails.
inline void write_beside_graph(const std::filesystem::path& path, GraphSource& source,
                               bool absolute, const JsonBinder::Keys& keys) {
  save_json(path, json_beside_graph(path, source, absolute, keys), 1);
}

}  // namespace wavecut
