// Ever coarser versions of a graph. They depend on nothing but the graph and a seed, so one
// hierarchy serves every k and imbalance.
#pragma once

#include <deque>

#include "core/partition/weighted_graph.hpp"
#include "core/progress.hpp"
#include "kernels/multilevel/coarsen.hpp"

namespace wavecut {

class Hierarchy {
 public:
  // Refers to `graph`.
  Hierarchy(const DeviceGraph& graph, std::uint32_t seed) : Hierarchy(finest_level(graph), seed) {}
  Hierarchy(LevelGraph finest, std::uint32_t seed);

  [[nodiscard]] std::uint32_t seed() const { return seed_; }
  // Level 0 is the graph itself.
  [[nodiscard]] const LevelGraph& operator[](std::size_t level) const { return levels_[level]; }

  // The level to split into `k` parts. Coarsens as far as that takes.
  std::size_t reach(PartId k, const Progress& progress);

  // The first level with at most so many vertices, or else the coarsest.
  std::size_t shrink_to(VertexId vertices, const Progress& progress);

 private:
  bool deepen(const Progress& progress);

  std::uint32_t seed_;
  std::deque<LevelGraph> levels_;
  bool exhausted_ = false;
};

WeightedGraph download(const LevelGraph& level);

}  // namespace wavecut
