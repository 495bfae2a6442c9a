// The parts of a scene file, one source file each.
#pragma once

#include "app/scene/graph_file.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

void bind_partition(JsonBinder& binder, ScenePartition& partition);
void bind_inspector(JsonBinder& binder, Scene& scene);

}  // namespace wavecut
