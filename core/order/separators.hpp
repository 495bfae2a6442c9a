// The separators of a nested dissection, as its elimination tree shows them: each is a path that
// ends where the tree forks.
#pragma once

#include "core/order/order.hpp"

namespace wavecut {

// A subtree of the elimination tree.
struct Domain {
  VertexId first_row;
  VertexId size;
  VertexId top;     // the depth of its root in the tree,
  VertexId bottom;  // and one past that of its deepest leaf
  unsigned level;
  std::size_t parent;      // the first domain is the whole graph, and its own parent
  VertexId separator = 0;  // so many of its vertices split it
  bool split = false;      // which components do without any
};

struct Dissection {
  Permutation order;            // with each domain's rows together
  std::vector<Domain> domains;  // level by level
  // For each vertex, the smallest domain that has it, and whether it is in that one's separator.
  std::vector<std::uint32_t> domain_of;
  std::vector<bool> separates;

  [[nodiscard]] unsigned levels() const { return domains.back().level; }
  // The domain that holds this one after so many levels of dissection.
  [[nodiscard]] std::size_t at_level(std::size_t domain, unsigned level) const {
    while (domains[domain].level > level) domain = domains[domain].parent;
    return domain;
  }
};

// Its first few levels.
Dissection find_separators(const Csr& edges, const Permutation& order, const Progress& progress);

}  // namespace wavecut
