// From what the user named, a path or a generator, to a graph.
#pragma once

#include <string>

#include "core/graph/graph.hpp"
#include "core/io/read_options.hpp"
#include "core/progress.hpp"

namespace wavecut {

// The graph has at least one vertex. Throws `Error` with file, line and cause, which is a `Refusal`
// where an option would help.
Graph read_graph(const std::string& source, const ReadOptions& options, Progress& progress);

}  // namespace wavecut
