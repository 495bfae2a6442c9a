// The parts of a scene file, one source file each.
#pragma once

#include "app/scene/json_binder.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

inline constexpr Limits kAnyCoordinate{-2 * kFarthest, 2 * kFarthest};

// The key "graph".
void bind_graph(JsonBinder& binder, Scene& scene);
void bind_partition(JsonBinder& binder, ScenePartition& partition);
void bind_inspector(JsonBinder& binder, Scene& scene);

}  // namespace wavecut
