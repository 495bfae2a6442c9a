// The graphs that the window has opened, with how they were read, kept between runs.
#pragma once

#include <filesystem>
#include <vector>

#include "app/scene/graph_source.hpp"

namespace wavecut {

// Newest first. The list is a convenience, so one that cannot be read is empty, and one that cannot
// be written, or that a newer version wrote, stays as it is.
std::vector<GraphSource> read_recent_files();
// Generators and pipes are left out. Returns the list.
std::vector<GraphSource> add_recent_file(GraphSource source);
void clear_recent_files();

}  // namespace wavecut
