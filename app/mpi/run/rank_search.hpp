// BFS across ranks. A rank holds the arcs that arrive at its vertices, so a hub's row is spread
// over all ranks, and only the frontier's vertices travel, whether the level pushes or pulls.
//
// The direction needs the frontier's size over all ranks. Where it is sure to be push, a rank
// pushes from its own vertices while the messages travel, and from its ghosts afterwards.
#pragma once

#include "app/mpi/run/frontier_exchange.hpp"
#include "kernels/bfs/part_search.hpp"

namespace wavecut::mpi {

struct SearchRun : OwnLog {
  struct Row {
    FrontierSize frontier;
    Direction direction;
  };
  std::vector<Row> rows;  // beside the steps, and the same on all ranks
  double ms = 0;
  double reset_ms = 0;
};

// Of own vertices. Parents are given by index.
using RankTree = BfsTree;

class RankSearch {
 public:
  // Refers to `graph`. `followed` is `kOut`, or `kBothWays` to ignore directions.
  RankSearch(Device& device, const RankGraph& graph, Ways followed, Parents parents);

  // `sources` are distinct own vertices.
  SearchRun run(std::span<const VertexId> sources, const Rule& rule);
  // Of the last run. Fresh memory would cost more than the copy, so it fills the caller's.
  void read_tree(const SearchRun& run, RankTree& tree) const;

 private:
  // Whether the rule pushes on the level after `wave`, however large its frontier turns out.
  [[nodiscard]] bool surely_pushes(const Rule& rule, Wavefront wave) const;

  RankSearch(Device& device, const RankGraph& graph, Ways followed, Parents parents,
             std::vector<Link> links);
  // Gives parents to the children of levels that are smaller than the next.
  void offer_parents(const SearchRun& run, RankTree& tree) const;
  void find_smallest_parents(const SearchRun& run, RankTree& tree) const;

  const RankGraph& graph_;
  Ways followed_;
  std::vector<GlobalId> places_;  // of own vertices, and of the ghosts that have arcs to them
  FrontierExchange exchange_;
  std::optional<PartSearch> search_;
  Count arc_count_ = 0;
  Count longest_row_ = 0;  // of any rank
  bool overlaps_ = false;
};

// Graph500's checks, by the graph's own rows. Throws the first rule that is broken.
void validate(const RankGraph& graph, Ways followed, std::span<const VertexId> sources,
              const RankTree& tree);

}  // namespace wavecut::mpi
