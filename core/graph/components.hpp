// Connected components, with direction ignored.
#pragma once

#include <vector>

#include "core/graph/graph.hpp"

namespace wavecut {

// Lock-free union-find. Each set is named by its smallest member.
class DisjointSets {
 public:
  explicit DisjointSets(VertexId count);
  VertexId find(VertexId v);
  // False if they were one set already.
  bool unite(VertexId a, VertexId b);

 private:
  std::vector<VertexId> parent_;
};

// Numbered from the largest down; equal ones by their first vertex.
struct Components {
  std::vector<VertexId> of_vertex;
  std::vector<VertexId> sizes;
};

Components find_components(const Csr& edges);

// The first vertex of the largest component that has somewhere to go.
VertexId default_source(const Graph& graph, const Components& components);

// Up to `count` distinct vertices of that kind, at random but always the same; at least one.
std::vector<VertexId> sample_sources(const Graph& graph, const Components& components,
                                     std::size_t count);

}  // namespace wavecut
