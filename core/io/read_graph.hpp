// From what the user named, a path or a generator, to a graph.
#pragma once

#include <string>

#include "core/graph/graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

enum class GraphFormat : std::uint8_t { kAuto, kMetis, kMatrixMarket, kEdgeList, kDimacs, kScotch };

struct ReadOptions {
  GraphFormat format = GraphFormat::kAuto;
  bool zero_based =
      false;  // a METIS, Matrix Market or DIMACS file counts from 0, against its standard
  bool symmetrize = false;    // complete a METIS or Scotch file's one-way edges
  std::string coordinates{};  // their file, instead of one beside the graph
};

// The graph has at least one vertex. Throws `Error` with file, line and cause.
Graph read_graph(const std::string& source, const ReadOptions& options, Progress& progress);

}  // namespace wavecut
