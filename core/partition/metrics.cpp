#include "core/partition/metrics.hpp"

#include <algorithm>
#include <set>

namespace wavecut {

WeightSum PartitionMetrics::edge_cut() const {
  WeightSum at_both_ends = 0;
  for (const PartRecord& part : parts) at_both_ends += part.cut_weight;
  return at_both_ends / 2;
}

WeightSum PartitionMetrics::comm_volume() const {
  WeightSum volume = 0;
  for (const PartRecord& part : parts) volume += part.volume;
  return volume;
}

double PartitionMetrics::balance(std::uint32_t constraint) const {
  WeightSum total = 0;
  WeightSum heaviest = 0;
  for (std::size_t i = constraint; i < weights.size(); i += constraints) {
    total += weights[i];
    heaviest = std::max(heaviest, weights[i]);
  }
  if (total == 0) return 1;
  return static_cast<double>(heaviest) * static_cast<double>(parts.size()) /
         static_cast<double>(total);
}

double PartitionMetrics::balance() const {
  double worst = 1;
  for (std::uint32_t c = 0; c < constraints; ++c) worst = std::max(worst, balance(c));
  return worst;
}

NeighbourCounts PartitionMetrics::neighbours() const {
  const auto [fewest, most] = std::ranges::minmax(parts, {}, &PartRecord::neighbours);
  return {fewest.neighbours, most.neighbours,
          static_cast<double>(links.size()) / static_cast<double>(parts.size())};
}

PartId PartitionMetrics::empty_parts() const {
  return static_cast<PartId>(std::ranges::count(parts, 0U, &PartRecord::vertices));
}

PartitionMetrics serial_metrics(const Graph& graph, const Partition& partition) {
  const auto value_at = [](const std::vector<Weight>& values, std::size_t i) -> WeightSum {
    return values.empty() ? 1 : values[i];
  };
  const std::size_t constraints = graph.constraints;
  PartitionMetrics metrics;
  metrics.parts.resize(partition.part_count);
  metrics.constraints = graph.constraints;
  metrics.weights.resize(partition.part_count * constraints);

  std::set<PartLink> links;
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    const PartId own = partition.parts[u];
    PartRecord& part = metrics.parts[own];
    ++part.vertices;
    for (std::size_t c = 0; c < constraints; ++c) {
      metrics.weights[own * constraints + c] += value_at(graph.vertex_weights, u * constraints + c);
    }
    std::set<PartId> others;
    for (EdgeId e = graph.edges.offsets[u]; e < graph.edges.offsets[u + 1]; ++e) {
      const PartId other = partition.parts[graph.edges.targets[e]];
      if (other == own) continue;
      ++part.cut_edges;
      part.cut_weight += value_at(graph.edge_weights, e);
      others.insert(other);
      if (links.insert({own, other}).second) ++part.neighbours;
    }
    part.boundary += others.empty() ? 0 : 1;
    part.volume += value_at(graph.vertex_sizes, u) * others.size();
  }
  metrics.links.assign(links.begin(), links.end());
  return metrics;
}

}  // namespace wavecut
