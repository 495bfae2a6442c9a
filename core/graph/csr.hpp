// Compressed sparse rows, and how a list of edges becomes them.
#pragma once

#include <span>
#include <vector>

#include "core/types.hpp"

namespace wavecut {

struct Csr {
  std::vector<EdgeId> offsets{0};  // one more than there are vertices
  std::vector<VertexId> targets;

  [[nodiscard]] VertexId vertex_count() const { return static_cast<VertexId>(offsets.size() - 1); }
  [[nodiscard]] EdgeId entry_count() const { return targets.size(); }
  [[nodiscard]] VertexId degree(VertexId v) const {
    return static_cast<VertexId>(offsets[v + 1] - offsets[v]);
  }
  [[nodiscard]] std::span<const VertexId> neighbours(VertexId v) const {
    return {targets.data() + offsets[v], degree(v)};
  }

  friend bool operator==(const Csr&, const Csr&) = default;
};

// Edges in the batches that parallel readers and generators produce them in.
using EdgeBatches = std::vector<std::vector<Edge>>;

enum class Orientation : std::uint8_t { kForward, kBackward, kBoth };

// Rows come out ascending, without loops or repeats.
Csr build_csr(VertexId vertex_count, const EdgeBatches& batches, Orientation orientation);

}  // namespace wavecut
