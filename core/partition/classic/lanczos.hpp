// The Fiedler vector: the eigenvector of a graph's Laplacian with the smallest eigenvalue above 0.
#pragma once

#include "core/partition/weighted_graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

enum class Laplacian : std::uint8_t { kPlain, kNormalised };

struct Fiedler {
  unsigned iterations;
  double eigenvalue;
  // For the normalised Laplacian, divided by the root of each vertex's degree: the order to sweep.
  std::vector<float> values;
};

// The graph must be connected, and have two vertices or more. The last estimate is the result.
// Those of earlier iterations stand before it, up to `estimates` in all.
std::vector<Fiedler> find_fiedler(const WeightedGraph& graph, Laplacian laplacian,
                                  const Progress& progress, unsigned estimates = 1);

}  // namespace wavecut
