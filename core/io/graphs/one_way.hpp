// Edges of a METIS file that one end leaves out, or weighs less than the other does.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

// An edge as one of its ends lists it.
struct Listing {
  VertexId tail;
  VertexId head;
  Weight weight;
};

// The listings that the other end does not repeat with at least the same weight, by tail and head.
std::vector<Listing> find_unmatched(const Graph& graph);

// Copies each to its other end. Rows otherwise keep their order.
void match_listings(Graph& graph, std::vector<Listing> unmatched);

}  // namespace wavecut
