// One graph of the hierarchy. Its weights sum to less than 2^31, and so do those of its entries.
//
// The order within a row depends on timing, so nothing that is computed from a level may depend on
// it: sums are of integers, and ties are broken by `noise`.
#pragma once

#include "kernels/device/device_array.hpp"

#include "core/types.hpp"

namespace wavecut {

// Pointers are to device memory.
struct LevelView {
  const std::uint32_t* offsets;
  const VertexId* targets;
  const Weight* edge_weights;    // null if all are 1
  const Weight* vertex_weights;  // likewise

  [[nodiscard]] WAVECUT_HD std::uint32_t degree(VertexId v) const {
    return offsets[v + 1] - offsets[v];
  }
  [[nodiscard]] WAVECUT_HD Weight edge_weight(EdgeId entry) const {
    return edge_weights != nullptr ? edge_weights[entry] : 1;
  }
  [[nodiscard]] WAVECUT_HD Weight weight(VertexId v) const {
    return vertex_weights != nullptr ? vertex_weights[v] : 1;
  }
};

struct LevelGraph {
  DeviceArray<std::uint32_t> offsets;
  const VertexId* targets = nullptr;  // the finest level borrows the graph's
  DeviceArray<VertexId> own_targets{};
  DeviceArray<Weight> edge_weights{};
  DeviceArray<Weight> vertex_weights{};
  std::uint32_t entries = 0;
  WeightSum total_weight = 0;
  WeightSum entry_weight = 0;
  // For each vertex of the level before, the one that it has merged into.
  DeviceArray<VertexId> of_finer{};

  [[nodiscard]] Device& device() const { return offsets.device(); }
  [[nodiscard]] VertexId vertex_count() const { return static_cast<VertexId>(offsets.size() - 1); }
  [[nodiscard]] float mean_weight() const {
    return static_cast<float>(total_weight) / static_cast<float>(vertex_count());
  }
  [[nodiscard]] float mean_edge_weight() const {
    return static_cast<float>(entry_weight) / static_cast<float>(entries);
  }
  [[nodiscard]] LevelView view() const {
    return {offsets.data(), targets, edge_weights.data(), vertex_weights.data()};
  }
};

}  // namespace wavecut
