// Graph500's checks of a search's result, and the serial search that tests compare with.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/graph/graph.hpp"

namespace wavecut {

struct BfsTree {
  std::vector<Level> levels;      // `kUnreached` where the search did not get to
  std::vector<VertexId> parents;  // a source is its own; `kNoVertex` where unreached
};

// Each vertex takes its smallest-id parent.
BfsTree serial_bfs(const Csr& forward, std::span<const VertexId> sources);

// The first rule that `tree` breaks, in words, or nothing if it is a breadth-first tree.
std::optional<std::string> find_bfs_fault(const Csr& forward, const VertexIds& ids,
                                          std::span<const VertexId> sources, const BfsTree& tree);

}  // namespace wavecut
