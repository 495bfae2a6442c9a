// Depth-first search, by one worker or by several that steal from one another.
//
// Workers move in rounds, one step each, so a run repeats exactly. One whose stack is empty takes
// the lower half of the longest, which holds the oldest vertices and so the most work.
#pragma once

#include "core/walk/walk.hpp"

namespace wavecut {

inline constexpr unsigned kMostWorkers = 8;

struct DfsFigures {
  std::size_t rounds = 0;
  std::size_t steps = 0;  // that examined an edge or popped a vertex
  std::size_t steals = 0;
  VertexId reached = 0;
  VertexId depth = 0;  // of the deepest tree
  // Edges with neither end above the other. A true depth-first tree of an undirected graph has
  // none.
  EdgeId cross_edges = 0;
};

struct DfsWalk {
  Walk walk;
  DfsFigures figures;
};

// Workers beyond the sources start at vertices spread over what the sources reach.
DfsWalk walk_dfs(const Graph& graph, bool ignore_direction, const Sources& sources,
                 unsigned workers);

}  // namespace wavecut
