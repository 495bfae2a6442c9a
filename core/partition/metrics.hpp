// What is measured of a partition, by gpmetis's definitions.
#pragma once

#include <vector>

#include "core/graph/graph.hpp"
#include "core/partition/partition.hpp"

namespace wavecut {

struct PartRecord {
  VertexId vertices = 0;
  VertexId boundary = 0;  // vertices with a neighbour in another part
  EdgeId cut_edges = 0;   // edges to other parts
  WeightSum cut_weight = 0;
  WeightSum volume = 0;   // its share of the communication volume
  PartId neighbours = 0;  // other parts that it shares an edge with

  friend bool operator==(const PartRecord&, const PartRecord&) = default;
};

// Two parts that share an edge.
struct PartLink {
  PartId from;
  PartId to;

  friend auto operator<=>(const PartLink&, const PartLink&) = default;
};

struct NeighbourCounts {
  PartId min;
  PartId max;
  double mean;
};

struct PartitionMetrics {
  std::vector<PartRecord> parts;
  std::uint32_t constraints = 1;
  std::vector<WeightSum> weights;  // `constraints` for each part
  std::vector<PartLink> links;     // in both directions, ascending

  [[nodiscard]] WeightSum edge_cut() const;
  [[nodiscard]] WeightSum comm_volume() const;
  // The heaviest part over the mean.
  [[nodiscard]] double balance(std::uint32_t constraint) const;
  // The worst over all constraints.
  [[nodiscard]] double balance() const;
  [[nodiscard]] NeighbourCounts neighbours() const;
  [[nodiscard]] PartId empty_parts() const;

  friend bool operator==(const PartitionMetrics&, const PartitionMetrics&) = default;
};

// The plain reference that the kernels are checked against.
PartitionMetrics serial_metrics(const Graph& graph, const Partition& partition);

}  // namespace wavecut
