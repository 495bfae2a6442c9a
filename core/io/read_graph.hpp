// From what the user named, a path or a generator, to a graph.
#pragma once

#include <string>

#include "core/graph/graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

enum class GraphFormat : std::uint8_t { kAuto, kMetis, kMatrixMarket, kEdgeList };

struct ReadOptions {
  GraphFormat format = GraphFormat::kAuto;
  bool zero_based = false;  // a METIS or Matrix Market file counts from 0, against its standard
  bool symmetrize = false;  // complete a METIS file's one-way edges instead of refusing them
};

// The graph has at least one vertex. Throws `Error` with file, line and cause.
Graph read_graph(const std::string& source, const ReadOptions& options, Progress& progress);

}  // namespace wavecut
