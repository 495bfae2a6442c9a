// A partition that is being refined: its weights, and what moving a vertex would gain.
#pragma once

#include "core/partition/quotas.hpp"
#include "core/partition/weighted_graph.hpp"

namespace wavecut {

class Gains {
 public:
  Gains(const WeightedGraph& graph, const Quotas& quotas, std::vector<PartId> parts);

  [[nodiscard]] const std::vector<PartId>& parts() const { return parts_; }
  [[nodiscard]] WeightSum weight(PartId part) const { return weights_[part]; }
  [[nodiscard]] VertexId size(PartId part) const { return sizes_[part]; }
  // As `Quotas::excess`.
  [[nodiscard]] WeightSum excess() const { return excess_; }
  [[nodiscard]] WeightSum cut() const;

  [[nodiscard]] Gain toward(VertexId v, PartId part) const;

  struct Best {
    PartId to = kNoPart;  // for a vertex inside its part
    Gain gain = 0;
  };
  // Among adjacent parts.
  Best best_move(VertexId v);

  // The pairs of parts that share an edge, each once, ascending.
  [[nodiscard]] std::vector<std::pair<PartId, PartId>> adjacent_pairs() const;

  void move(VertexId v, PartId to);

 private:
  const WeightedGraph& graph_;
  const Quotas& quotas_;
  std::vector<PartId> parts_;
  std::vector<WeightSum> weights_;
  std::vector<VertexId> sizes_;
  WeightSum excess_;
  std::vector<Gain> pulls_;  // all 0 between calls
};

}  // namespace wavecut
