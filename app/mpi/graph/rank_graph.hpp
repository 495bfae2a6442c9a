// One rank's vertices with all their edges. The far ends that other ranks own are its ghosts.
#pragma once

#include <optional>

#include "app/mpi/ranks/blocks.hpp"
#include "core/graph/csr.hpp"
#include "core/graph/note.hpp"

namespace wavecut::mpi {

// Which arcs an entry stands for, as seen from its row.
enum Ways : std::uint8_t { kOut = 1, kIn = 2, kBothWays = 3 };

inline Ways reversed(Ways ways) {
  return ways == kBothWays ? ways : static_cast<Ways>(ways ^ kBothWays);
}

// A vertex has an id, which its file gives it; a place among the file's ascending ids; a number,
// which `blocks` deals to the ranks; and here an index, where own vertices come before ghosts.
struct RankGraph {
  // The same on all ranks.
  Blocks blocks;
  Count edge_count = 0;
  bool directed = false;
  bool weighs_edges = false;
  std::uint32_t constraints = 0;  // 0 if vertices have no sizes and weights
  Notes notes;                    // complete on the first rank

  Csr rows;                // of own vertices; each ascends by place
  std::vector<Ways> ways;  // beside the entries, as are the weights
  std::vector<Weight> edge_weights;
  std::vector<GlobalId> ghosts;  // their numbers, ascending

  // Of own vertices.
  std::vector<GlobalId> ids;
  std::vector<GlobalId> places;
  std::vector<Weight> loads;  // its size, and then its weights

  [[nodiscard]] VertexId own_count() const { return rows.vertex_count(); }
  [[nodiscard]] std::size_t index_count() const { return own_count() + ghosts.size(); }
  [[nodiscard]] GlobalId number(VertexId v) const {
    return v < own_count() ? blocks.own_first() + v : ghosts[v - own_count()];
  }
  [[nodiscard]] Weight edge_weight(EdgeId e) const { return weighs_edges ? edge_weights[e] : 1; }
  [[nodiscard]] Weight size(VertexId v) const {
    return constraints == 0 ? 1 : loads[std::size_t{v} * (constraints + 1)];
  }
  [[nodiscard]] Weight weight(VertexId v, std::uint32_t constraint) const {
    return constraints == 0 ? 1 : loads[std::size_t{v} * (constraints + 1) + 1 + constraint];
  }

  // Over all ranks, which must all ask.
  [[nodiscard]] Count longest_row() const;

  // `visit(u, e)` for the entries of an own vertex that have one of these ways.
  template <class Visit>
  void for_neighbours(VertexId v, Ways wanted, Visit visit) const {
    for (EdgeId e = rows.offsets[v]; e < rows.offsets[v + 1]; ++e) {
      if ((ways[e] & wanted) != 0) visit(rows.targets[e], e);
    }
  }

  // Own vertices' values, dealt to the ranks in even blocks of the file's order.
  template <class T>
  [[nodiscard]] std::vector<T> in_file_order(const std::vector<T>& values) const {
    return Blocks::even(blocks.total())
        .collect(std::span(values).first(own_count()), [&](std::size_t v) { return places[v]; });
  }
};

struct GlobalArc {
  GlobalId tail;
  GlobalId head;
};

// What one rank has read. Arcs join places, and vertices follow those of the rank before.
struct GraphShare {
  GlobalId vertex_count = 0;
  std::optional<GlobalId> first_id{};  // unless `ids` lists them
  bool both_ways = false;              // each arc stands for its reverse too
  std::uint32_t constraints = 0;
  Notes notes{};

  std::vector<GlobalArc> arcs{};
  std::vector<Weight> arc_weights{};  // empty if all are 1
  std::vector<GlobalId> ids{};
  std::vector<Weight> loads{};
};

// In even blocks, without loops or repeats. Repeats add their weights, and of an edge that weighs
// more one way, only that way counts.
RankGraph assemble(GraphShare share);

// Gives each own vertex to the rank that `owners` names.
RankGraph redeal(RankGraph graph, const std::vector<PartId>& owners);

}  // namespace wavecut::mpi
