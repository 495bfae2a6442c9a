// BFS across ranks. A rank holds the arcs that arrive at its vertices, so a hub's row is spread
// over all ranks, and only the frontier's vertices travel, whether the level pushes or pulls.
#pragma once

#include "app/mpi/run/frontier_exchange.hpp"
#include "kernels/bfs/part_search.hpp"

namespace wavecut::mpi {

struct SearchRun {
  struct Row {
    FrontierSize frontier;
    Direction direction;
  };
  std::vector<Row> rows;    // the same on all ranks
  std::vector<Step> steps;  // beside them
  double ms = 0;
  double reset_ms = 0;
};

// Of own vertices.
struct RankTree {
  std::vector<Level> levels;
  std::vector<VertexId> parents;  // by index; a source is its own
};

class RankSearch {
 public:
  // Refers to `graph`. `followed` is `kOut`, or `kBothWays` to ignore directions.
  RankSearch(Device& device, const RankGraph& graph, Ways followed);

  // `sources` are distinct own vertices.
  SearchRun run(std::span<const VertexId> sources, const Rule& rule);
  // Of the last run, with the smallest parents.
  [[nodiscard]] RankTree tree() const;

 private:
  const RankGraph& graph_;
  Ways followed_;
  FrontierExchange exchange_;
  std::optional<PartSearch> search_;
  Count arc_count_ = 0;
};

// Graph500's checks, by the graph's own rows. Throws the first rule that is broken.
void validate(const RankGraph& graph, Ways followed, std::span<const VertexId> sources,
              const RankTree& tree);

}  // namespace wavecut::mpi
