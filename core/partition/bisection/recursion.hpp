// Recursive bisection, a depth at a time. The caller decides how each piece is halved.
#pragma once

#include "core/partition/quotas.hpp"
#include "core/partition/weighted_graph.hpp"

namespace wavecut {

// For each vertex, 0 on the left and 1 on the right.
using Sides = std::vector<std::uint8_t>;

// Vertices that have yet to be shared among several parts.
struct Piece {
  WeightedGraph graph;
  std::vector<VertexId> members;  // their numbers in the whole graph, ascending
  PartId first = 0;
  PartId parts = 0;

  PartId left_parts = 0;
  double left_target = 0;
  // The weights of the left side that let both sides keep within their parts' limits.
  WeightSum left_least = 0;
  WeightSum left_most = 0;
};

class Recursion {
 public:
  Recursion(WeightedGraph graph, const Quotas& quotas);

  // Empty when all are done.
  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  // A vertex of a piece has the piece's first part.
  [[nodiscard]] const std::vector<PartId>& parts() const { return parts_; }

  // One for each piece. A side with fewer vertices than parts gets the other's lightest.
  void split(std::vector<Sides> sides);

 private:
  void plan(Piece& piece) const;

  const Quotas& quotas_;
  std::vector<Piece> pieces_;
  std::vector<PartId> parts_;
};

// How many of the piece's vertices, in this order, make a left side that is nearest to its target.
VertexId median_of(const Piece& piece, std::span<const VertexId> order);

Sides sides_at(std::span<const VertexId> order, VertexId left_count);

}  // namespace wavecut
