// The graph that a scene's positions and parts belong to.
#pragma once

#include "app/scene/scene.hpp"
#include "engine/engine.hpp"

namespace wavecut {

// Throws if it is missing, or has changed since the scene was saved. Where only the way of reading
// it has changed, it gives today's graph if that has the same vertices, and otherwise the one of
// that time; a warning says which.
HostGraph read_graph_of(const Scene& scene, Progress& progress);

}  // namespace wavecut
