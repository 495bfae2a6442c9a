// Compressed sparse rows, and how a list of edges becomes them.
#pragma once

#include <span>
#include <vector>

#include "core/types.hpp"
#include "core/unfilled.hpp"

namespace wavecut {

struct Csr {
  std::vector<EdgeId> offsets{0};  // one more than there are vertices
  Unfilled<VertexId> targets;

  [[nodiscard]] VertexId vertex_count() const { return static_cast<VertexId>(offsets.size() - 1); }
  [[nodiscard]] EdgeId entry_count() const { return targets.size(); }
  [[nodiscard]] VertexId degree(VertexId v) const {
    return static_cast<VertexId>(offsets[v + 1] - offsets[v]);
  }
  [[nodiscard]] std::span<const VertexId> neighbours(VertexId v) const {
    return {targets.data() + offsets[v], degree(v)};
  }

  void add_row(std::span<const VertexId> row) {
    targets.insert(targets.end(), row.begin(), row.end());
    offsets.push_back(targets.size());
  }
  friend bool operator==(const Csr&, const Csr&) = default;
};

// Edges in the batches that parallel readers and generators produce them in.
using EdgeBatches = std::vector<std::vector<Edge>>;
// Beside them, or empty.
using EdgeValues = std::vector<std::vector<double>>;

enum class Orientation : std::uint8_t { kForward, kBoth };

// Rows come out ascending, without loops or repeats.
Csr build_csr(VertexId vertex_count, EdgeBatches batches, Orientation orientation);

// Rows come out ascending, without repeats.
Csr transpose(const Csr& csr, VertexId column_count);

// Of ascending rows.
Csr unite(const Csr& a, const Csr& b);

// Whether the longest row is far longer than the mean.
inline bool has_hubs(EdgeId longest_row, EdgeId entries, std::uint64_t vertices) {
  constexpr EdgeId kHubOverMean = 64;
  return longest_row > kHubOverMean * (entries / vertices + 1);
}

}  // namespace wavecut
