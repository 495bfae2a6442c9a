// What a partitioner returns.
#pragma once

#include <optional>

#include "core/graph/graph.hpp"

#include "core/partition/partition.hpp"
#include "core/terms.hpp"

namespace wavecut {

// Of the largest component. Cheeger's inequality puts the lowest conductance of any cut between
// `cheeger_low` and `cheeger_high`, and promises a sweep cut within them.
struct Spectrum {
  double lambda2 = 0;  // of the Laplacian
  double normalised_lambda2 = 0;
  double sweep_conductance = 0;  // the lowest along the normalised vector, at any balance
  unsigned iterations = 0;
  bool whole = true;  // the graph is that component

  [[nodiscard]] double cheeger_low() const { return normalised_lambda2 / 2; }
  [[nodiscard]] double cheeger_high() const;
};

// That no cut within the method's limits is below `lower_bound`: from a search of all cases or, if
// there are none, from a flow of that value.
struct Proof {
  std::vector<double> cases{};  // tried when the last 1, 2, 3... vertices had been solved
  double all_cases = 0;
  WeightSum lower_bound = 0;
};

// How many of the ascending values lie before the widest gap by ratio, other than the one after the
// first.
std::size_t widest_gap(std::span<const double> values);

struct PartitionOutcome {
  Partition partition;
  double ms = 0;  // inside the partitioner
  std::vector<std::string> warnings{};
  std::string better{};  // a method that does well where this one has failed
  std::optional<Spectrum> spectrum{};
  std::vector<double> eigenvalues{};  // the lowest, where clusters were made from their vectors
  std::optional<Proof> proof{};
  bool any_balance = false;  // is allowed, so that no part is overweight
};

// For equal targets.
void warn_of_heavy_vertex(const Graph& graph, PartId k, Terms terms,
                          std::vector<std::string>& warnings);

}  // namespace wavecut
