// Groups of a few consecutive parts. Splitting into groups on a coarse level, and each group on a
// finer one, keeps the host's work from growing with the depth of the recursion (deep multilevel
// partitioning; Gottesbüren and others, 2021).
#pragma once

#include "core/partition/quotas.hpp"
#include "core/partition/weighted_graph.hpp"
#include "core/progress.hpp"

namespace wavecut {

class PartGroups {
 public:
  // Refers to `parts`. There are fewer groups than parts, if those are several.
  explicit PartGroups(const Quotas& parts);

  // Those of the groups.
  [[nodiscard]] const Quotas& quotas() const { return groups_; }

  // Each vertex's part, given its group. No part is empty.
  [[nodiscard]] std::vector<PartId> split(const WeightedGraph& graph, std::vector<PartId> groups,
                                          std::uint64_t seed, unsigned tries,
                                          const Progress& progress) const;

 private:
  [[nodiscard]] PartId size_of(PartId group) const { return starts_[group + 1] - starts_[group]; }
  [[nodiscard]] Quotas quotas_within(PartId group) const;
  [[nodiscard]] std::vector<VertexId> fill_short_groups(std::vector<PartId>& groups) const;

  const Quotas& parts_;
  Quotas groups_;
  std::vector<PartId> starts_{0};  // each group's first part, and then k
};

}  // namespace wavecut
