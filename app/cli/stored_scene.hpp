// The scene that a command names in place of a graph.
#pragma once

#include "app/cli/options/options.hpp"
#include "app/model/lesson/lesson.hpp"
#include "engine/partition/scoring.hpp"

namespace wavecut {

struct NamedScene {
  Scene scene;
  std::shared_ptr<const Lesson> lesson{};  // if it is a page of one
  std::size_t page = 0;
};

NamedScene read_named_scene(const Options& options);

// Nothing if `options` name a graph. Otherwise `open_engine` will take the scene's.
std::optional<Scene> take_graph_from_scene(const Options& options);

// The one that the scene shows, with its strokes.
Scored partition_of_scene(const Scene& scene, const std::shared_ptr<Engine>& engine);

}  // namespace wavecut
