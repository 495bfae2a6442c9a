// Tables that hold a graph, but not an edge a row.
#pragma once

#include "core/io/graphs/common.hpp"
#include "core/io/tables/table_sample.hpp"

namespace wavecut {

enum class Likelihood : std::uint8_t { kNo, kPossible, kCertain };

// The rows of a file, less the titles above the widest of them.
struct Grid {
  explicit Grid(const TextFile& file);

  char separator;
  std::vector<std::string_view> titles;
  Lines lines;
  TableSample sample;
};

Likelihood is_adjacency_matrix(const TextFile& file, const ReadOptions& options);
Likelihood is_edge_index(const Grid& grid, const ReadOptions& options);
Likelihood is_adjacency_list(const TextFile& file, const ReadOptions& options);

// Reads a table whose shape is certain, and refuses one that may be another than an edge list.
// Otherwise it gives nothing, and adds to `doubts` what remains of them.
std::optional<Graph> read_other_shape(const TextFile& file, const ReadOptions& options,
                                      Progress& progress, Notes& doubts);

}  // namespace wavecut
