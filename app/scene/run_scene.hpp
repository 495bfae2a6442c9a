// The scene that plays the record of a run.
#pragma once

#include "app/scene/run_file.hpp"
#include "app/scene/scene.hpp"

namespace wavecut {

// Where its graph cannot be opened here, a graph with a vertex for each rank stands in for it.
// `file` is the record's.
Scene scene_of_run(RunRecord record, const std::filesystem::path& file);

// The record's parts with its run, or else those `of_ranks`, for the graph that stands in.
ScenePartition partition_of_run(RunRecord record, const std::filesystem::path& file, bool of_ranks);

}  // namespace wavecut
