// One vertex, its neighbourhood and its path to the source, drawn over a dimmed picture.
#pragma once

#include "kernels/bfs/search_graph.hpp"
#include "kernels/draw/shapes.hpp"

namespace wavecut {

struct Neighbourhood {
  VertexId centre;
  unsigned depth;
  DeviceArray<Level> hops;  // `kUnreached` beyond the depth
  Subset near;              // a sample, where there are very many
  Subset path;              // empty without a search, or if it has not reached the centre
  std::size_t neighbours;   // within the depth

  [[nodiscard]] Device& device() const { return hops.device(); }
  [[nodiscard]] std::size_t shape_count() const { return 1 + near.size() + path.size(); }
};

// Direction is ignored. `tree` may be null.
WAVECUT_KERNEL(find_neighbourhood, Neighbourhood(const DeviceCsr& edges, VertexId centre,
                                                 unsigned depth, const DeviceTree* tree));

// Writes `shape_count` shapes to device memory, of which the first dims what is beneath.
WAVECUT_KERNEL(write_neighbourhood,
               void(const Neighbourhood& neighbourhood, const Look& look, Shape* shapes));

// Around the neighbourhood, with a margin.
WAVECUT_KERNEL(neighbourhood_bounds,
               Box(const Neighbourhood& neighbourhood, const Geometry& geometry));

}  // namespace wavecut
