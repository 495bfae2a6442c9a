// The thin levels of a streamed search. The host has the edges, and examines a few thousand sooner
// than a shard of millions could cross the bus.
#pragma once

#include "core/bfs/run.hpp"
#include "core/graph/csr.hpp"

namespace wavecut {

class HostLevels {
 public:
  // What one level has found, and the entries that it has examined for that.
  struct Step {
    VertexId vertices = 0;
    EdgeId edges = 0;
    EdgeId examined = 0;
  };

  // The frontier is at `level`. `in` is `out` if the graph is undirected.
  HostLevels(const Csr& out, const Csr& in, std::vector<Level> levels, Level level);

  Step expand(Direction direction, EdgeId frontier_edges);

  [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }

 private:
  // What one thread has found.
  struct alignas(128) Piece {
    std::vector<VertexId> found;
  };

  void mark_visited(VertexId v) { visited_[v / 64] |= std::uint64_t{1} << v % 64; }
  // These two return the edges of what they have found, and `pull` those that it has examined.
  EdgeId push(EdgeId frontier_edges);
  EdgeId push_from(std::span<const VertexId> share, std::vector<VertexId>& found, bool shared);
  EdgeId pull();

  const Csr& out_;
  const Csr& in_;
  std::vector<Level> levels_;
  Level level_;
  std::vector<std::uint64_t> visited_;
  std::vector<VertexId> frontier_;
  std::vector<Piece> next_;
  std::optional<std::vector<VertexId>> unvisited_;  // as of the last pull
};

}  // namespace wavecut
