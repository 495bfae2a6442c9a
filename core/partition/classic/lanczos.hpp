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

// In visits to an edge. The most is what a laptop does in about a minute.
inline constexpr double kMostLanczosWork = 3e10;
double work_of_iteration(const WeightedGraph& graph);
// They grow with the `depth` of a search, and with the spread of the edges' weights.
double likely_iterations(const WeightedGraph& graph, Level depth);

// Throws if it does not converge within that work.
// The graph must be connected, and have two vertices or more. The last estimate is the result.
// Those of earlier iterations stand before it, up to `estimates` in all.
std::vector<Fiedler> find_fiedler(const WeightedGraph& graph, Laplacian laplacian,
                                  const Progress& progress, unsigned estimates = 1);

}  // namespace wavecut
