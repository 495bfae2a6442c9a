// Edges between ids as a file gives them, of up to 64 bits, and how they get dense numbers.
#pragma once

#include "core/graph/csr.hpp"
#include "core/graph/vertex_ids.hpp"

namespace wavecut {

struct GivenEdge {
  std::uint64_t tail;
  std::uint64_t head;
};

// Most ids fit in 32 bits, and then take no more room than the graph will.
struct GivenEdges {
  std::vector<Edge> low;
  std::vector<Edge> high;  // may end early, where the rest is zero

  [[nodiscard]] GivenEdge operator[](std::size_t i) const {
    if (i >= high.size()) return {low[i].tail, low[i].head};
    return {low[i].tail | std::uint64_t{high[i].tail} << 32,
            low[i].head | std::uint64_t{high[i].head} << 32};
  }

  void set(std::size_t i, GivenEdge edge) {
    low[i] = {static_cast<VertexId>(edge.tail), static_cast<VertexId>(edge.head)};
    if (i >= high.size() && (edge.tail | edge.head) >> 32 == 0) return;
    high.resize(std::max(high.size(), i + 1));
    high[i] = {static_cast<VertexId>(edge.tail >> 32), static_cast<VertexId>(edge.head >> 32)};
  }

  void push_back(GivenEdge edge) {
    low.emplace_back();
    set(low.size() - 1, edge);
  }
};

// Ascending.
std::vector<std::uint64_t> distinct_ids(const std::vector<GivenEdges>& pieces);

// Each id becomes its place in `ascending`.
EdgeBatches renumbered(std::vector<GivenEdges> pieces, const std::vector<std::uint64_t>& ascending);

}  // namespace wavecut
