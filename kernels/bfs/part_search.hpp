// The search of one part of a graph, a level at a time. Its own vertices are numbered first, and
// then its ghosts, which join the frontier when their owners have reached them.
#pragma once

#include "core/bfs/validate.hpp"
#include "kernels/bfs/traversal.hpp"

namespace wavecut {

// A bit for each of `vertices`: whether it is on `level`.
WAVECUT_KERNEL(bits_on_level,
               DeviceArray<std::uint32_t>(const DeviceArray<Level>& levels,
                                          const DeviceArray<VertexId>& vertices, Level level));
WAVECUT_KERNEL(arcs_to_unreached,
               DeviceArray<Edge>(const SearchGraph& graph, const DeviceArray<Level>& levels,
                                 const DeviceArray<VertexId>& vertices));

class PartSearch {
 public:
  struct Found {
    VertexId vertices = 0;
    EdgeId edges = 0;  // from them to the part's own vertices
    EdgeId examined = 0;

    void operator+=(const Found& other) {
      vertices += other.vertices;
      edges += other.edges;
      examined += other.examined;
    }
  };

  // `in` has a row for every vertex, and no arc leads to a ghost.
  PartSearch(Device& device, Csr in, bool symmetric, std::span<const VertexId> watched,
             Parents parents);

  // The arcs that leave each vertex for own ones.
  [[nodiscard]] const Csr& out() const { return out_; }

  void reset(std::span<const VertexId> sources);
  void join(Level level, std::span<const VertexId> vertices);
  Found expand(Direction direction);
  // For ghosts that have come after `level` was expanded. It needs some watched vertex.
  Found push_late(Level level, std::span<const VertexId> ghosts);

  // A bit for each watched vertex, which holds until the next call.
  [[nodiscard]] std::span<const std::uint32_t> watched_on(Level level);
  [[nodiscard]] bool finds_parents() const { return traversal_->parents() != nullptr; }
  // Of the first `count` vertices, into the room that `tree` has. Ghosts' parents mean nothing.
  void read_tree(std::size_t count, BfsTree& tree) const;

 private:
  Csr out_;
  SearchGraph graph_;
  std::unique_ptr<TunedTraversal> traversal_;
  DeviceArray<VertexId> watched_;
  std::vector<std::uint32_t> watched_bits_;
  std::shared_ptr<void> pinned_;

  std::vector<std::pair<VertexId, Level>> late_ghosts_;
  std::vector<Edge> late_arcs_;  // that have reached a vertex
  bool has_frontier_ = false;
};

}  // namespace wavecut
