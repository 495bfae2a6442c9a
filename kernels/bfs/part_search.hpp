// The search of one part of a graph, a level at a time. Its own vertices are numbered first, and
// then its ghosts, which join the frontier when their owners have reached them.
#pragma once

#include "kernels/bfs/traversal.hpp"

namespace wavecut {

// A bit for each of `vertices` that is on `level`. They are in the order of `levels`, and padded
// with `kNoVertex` to whole words.
WAVECUT_KERNEL(bits_on_level,
               DeviceArray<std::uint32_t>(const DeviceArray<Level>& levels,
                                          const DeviceArray<VertexId>& vertices, Level level));

class PartSearch {
 public:
  struct Found {
    VertexId vertices = 0;
    EdgeId edges = 0;  // from them to the part's own vertices
    EdgeId examined = 0;
  };

  // `in` has a row for every vertex, and no arc leads to a ghost. `watched` is padded as above.
  PartSearch(Device& device, const Csr& in, bool symmetric, std::vector<VertexId> watched);

  // With an empty frontier.
  void reset();
  void join(Level level, std::span<const VertexId> vertices);
  Found expand(Direction direction);

  [[nodiscard]] std::vector<std::uint32_t> watched_on(Level level) const;
  [[nodiscard]] std::vector<Level> levels() const;
  [[nodiscard]] VertexOrder order() const { return graph_.order; }

 private:
  SearchGraph graph_;
  std::unique_ptr<TunedTraversal> traversal_;
  DeviceArray<VertexId> watched_;
  bool has_frontier_ = false;
};

}  // namespace wavecut
