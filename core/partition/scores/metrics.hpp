// What is measured of a partition. docs/definitions.md defines each number.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/graph/graph.hpp"
#include "core/partition/partition.hpp"

namespace wavecut {

struct PartRecord {
  VertexId vertices = 0;
  VertexId boundary = 0;  // vertices with a neighbour in another part
  VertexId ghosts = 0;    // other parts' vertices with a neighbour in this one
  PartId neighbours = 0;  // other parts that it shares an edge with
  EdgeId cut_edges = 0;   // edges to other parts
  WeightSum cut_weight = 0;
  WeightSum volume = 0;  // its share of the communication volume: what it sends
  WeightSum degree = 0;  // the weight of its vertices' edges, at each end that it holds
  VertexId pieces = 0;
  // Vertices outside its largest piece; of equal pieces, the one with the first vertex is that.
  VertexId strays = 0;
  VertexId last_stray = 0;

  friend bool operator==(const PartRecord&, const PartRecord&) = default;
};

// Two parts that share an edge.
struct PartLink {
  PartId from;
  PartId to;
  WeightSum cut_weight;
  WeightSum volume;  // what `from` sends to `to`

  friend bool operator==(const PartLink&, const PartLink&) = default;
};

struct NeighbourCounts {
  PartId min;
  PartId max;
  double mean;
};

// Of a hypergraph. Each net counts with its weight.
struct NetScores {
  WeightSum cut;           // the nets with pins in several parts
  WeightSum connectivity;  // over all nets, their parts less one

  friend bool operator==(NetScores, NetScores) = default;
};

class PartitionMetrics {
 public:
  // `part_weights` holds the same number of constraints for each part.
  PartitionMetrics(std::vector<PartRecord> records, std::vector<WeightSum> part_weights,
                   std::vector<PartLink> part_links, const Machine& machine);

  std::vector<PartRecord> parts;
  std::vector<PartLink> links;  // in both directions, ascending
  std::optional<NetScores> nets;

  [[nodiscard]] PartId part_count() const { return static_cast<PartId>(parts.size()); }
  [[nodiscard]] std::uint32_t constraints() const { return constraints_; }
  [[nodiscard]] PartId nodes() const { return static_cast<PartId>(node_starts_.size() - 1); }
  [[nodiscard]] const std::vector<PartId>& node_starts() const { return node_starts_; }
  [[nodiscard]] PartId node_of(PartId part) const;
  [[nodiscard]] std::span<const WeightSum> weights(PartId part) const;
  // The weight that would meet its target exactly.
  [[nodiscard]] double target(PartId part, std::uint32_t constraint) const;
  // Its weight over its target; without a constraint, the worst of them.
  [[nodiscard]] double load(PartId part, std::uint32_t constraint) const;
  [[nodiscard]] double load(PartId part) const;
  [[nodiscard]] double conductance(PartId part) const;
  [[nodiscard]] std::span<const PartLink> links_from(PartId part) const;
  // Of no weight if the two do not touch.
  [[nodiscard]] PartLink link(PartId from, PartId to) const;

  [[nodiscard]] WeightSum edge_cut() const;
  [[nodiscard]] WeightSum cut_between_nodes() const;
  [[nodiscard]] WeightSum comm_volume() const;
  [[nodiscard]] WeightSum max_comm_volume() const;
  // The highest load.
  [[nodiscard]] double balance(std::uint32_t constraint) const;
  [[nodiscard]] double balance() const;
  [[nodiscard]] double ratio_cut() const;
  [[nodiscard]] double normalised_cut() const;
  [[nodiscard]] double conductance() const;
  [[nodiscard]] NeighbourCounts neighbours() const;
  [[nodiscard]] PartId empty_parts() const;
  [[nodiscard]] PartId split_parts() const;
  [[nodiscard]] VertexId pieces() const;

  friend bool operator==(const PartitionMetrics&, const PartitionMetrics&) = default;

 private:
  std::uint32_t constraints_;
  std::vector<PartId> node_starts_;
  std::vector<WeightSum> weights_;
  std::vector<double> targets_;  // beside `weights_`
  WeightSum degree_ = 0;         // of all parts
};

// The plain reference that the kernels are checked against.
PartitionMetrics serial_metrics(const Graph& graph, const Partition& partition);

}  // namespace wavecut
