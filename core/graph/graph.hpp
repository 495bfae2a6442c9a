// A graph in host memory, as a reader or generator made it.
#pragma once

#include <string>
#include <vector>

#include "core/graph/csr.hpp"
#include "core/graph/vertex_ids.hpp"
#include "core/vec.hpp"

namespace wavecut {

struct Graph {
  std::string name;
  VertexIds ids;

  // Every edge at both ends, whatever its direction, without loops or repeats. A METIS file's
  // neighbours keep their order, because METIS's result depends on it.
  Csr edges;
  // A directed graph's arcs and their transpose; both empty otherwise.
  Csr out;
  Csr in;

  // Each is empty where every value is 1.
  std::vector<Weight> edge_weights;    // beside `edges.targets`
  std::vector<Weight> vertex_weights;  // `constraints` a vertex
  std::vector<Weight> vertex_sizes;    // what sending a vertex costs
  std::uint32_t constraints = 1;

  std::vector<Vec3> coordinates;   // empty if the source has none
  std::vector<std::string> notes;  // what was assumed or repaired

  [[nodiscard]] VertexId vertex_count() const { return edges.vertex_count(); }
  [[nodiscard]] EdgeId edge_count() const { return edges.entry_count() / 2; }
  [[nodiscard]] bool directed() const { return out.entry_count() > 0; }
  // The rows that a search follows.
  [[nodiscard]] const Csr& forward(bool ignore_direction = false) const {
    return directed() && !ignore_direction ? out : edges;
  }
};

enum class EdgeKind : std::uint8_t { kUndirected, kDirected };

// Drops loops and repeats, with a note. Arcs that all have their reverse make an undirected graph.
Graph make_graph(VertexIds ids, const EdgeBatches& batches, EdgeKind kind);

void note_dropped(Graph& graph, EdgeId loops, EdgeId repeats);

// Why a graph of this size cannot be held, or nothing if it can. Ask before allocating.
std::optional<std::string> size_problem(std::uint64_t vertices, std::uint64_t edges);

}  // namespace wavecut
