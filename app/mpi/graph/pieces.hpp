// Connected pieces across ranks.
#pragma once

#include "app/mpi/graph/rank_graph.hpp"

namespace wavecut::mpi {

struct Pieces {
  std::vector<GlobalId> of_vertex;  // the lowest number in its piece
  std::vector<Count> sizes;         // of the piece that an own vertex names; else 0
};

// Within the parts, which ghosts have too. Without any, they are the graph's components.
Pieces find_pieces(const RankGraph& graph, const std::vector<PartId>& parts = {});

// The id of the first vertex with an arc in the largest component. `graph` is in the file's order.
GlobalId first_source(const RankGraph& graph);

}  // namespace wavecut::mpi
