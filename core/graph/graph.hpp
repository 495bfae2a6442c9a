// A graph in host memory, as a reader or generator made it.
#pragma once

#include <string>
#include <vector>

#include "core/graph/attribute.hpp"
#include "core/graph/csr.hpp"
#include "core/graph/foam_case.hpp"
#include "core/graph/note.hpp"
#include "core/graph/vertex_ids.hpp"
#include "core/graph/vertex_set.hpp"
#include "core/mesh/cell_faces.hpp"
#include "core/terms.hpp"

namespace wavecut {

inline Weight weight_at(const std::vector<Weight>& weights, std::size_t i) {
  return weights.empty() ? 1 : weights[i];
}

// How a table was read, as --format and --columns would say it.
struct TableReading {
  std::string_view format;
  std::string columns{};
};

struct Nets;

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

  // Each is empty if the source has none.
  std::vector<Vec3> coordinates;    // to draw and to cut by; `set_positions` says how
  std::vector<Position> positions;  // the same, as a file of them gave them
  std::vector<std::string> labels;
  std::vector<Attribute> attributes;
  std::shared_ptr<const CellFaces> faces;  // that fit `coordinates`
  std::shared_ptr<const Nets> nets;        // of a hypergraph, or a matrix taken as one
  std::vector<VertexSet> sets;
  // The edges that cross a periodic boundary, once for each face: ascending, with the lower end
  // first.
  std::vector<Edge> periodic;
  std::vector<Edge> baffles;  // the cells on the two sides of each, which no edge joins
  EdgeId repeated_faces = 0;  // between two cells, beyond the first; the edges' weights count them
  std::optional<FoamCase> foam;
  std::string own_partition;  // as `find_partition` takes it, if the graph came with one

  Notes notes;
  bool has_values = false;  // that count as weights only on request
  bool from_mesh = false;
  bool of_cells = false;           // its vertices are a mesh's cells
  bool geographic = false;         // `positions` are longitudes and latitudes
  bool direction_assumed = false;  // the file does not say whether it holds arcs or edges
  std::optional<TableReading> table;

  [[nodiscard]] VertexId vertex_count() const { return edges.vertex_count(); }
  [[nodiscard]] EdgeId edge_count() const { return edges.entry_count() / 2; }
  [[nodiscard]] Terms terms() const { return {of_cells}; }
  [[nodiscard]] bool directed() const { return out.entry_count() > 0; }
  [[nodiscard]] Weight edge_weight(EdgeId e) const { return weight_at(edge_weights, e); }
  // The rows that a search follows.
  [[nodiscard]] const Csr& forward(bool ignore_direction = false) const {
    return directed() && !ignore_direction ? out : edges;
  }
};

enum class EdgeKind : std::uint8_t { kUndirected, kDirected };

inline constexpr const char* kAllArcsReversed =
    "every arc has its reverse, so the graph is undirected";

// Drops loops and repeats, with a note. Arcs that all have their reverse make an undirected graph.
Graph make_graph(VertexIds ids, EdgeBatches batches, EdgeKind kind, const EdgeValues& values = {});

// Its label, or else its id.
inline std::string name_of(const Graph& graph, VertexId v) {
  return graph.labels.empty() || graph.labels[v].empty() ? graph.ids[v] : graph.labels[v];
}

// The vertex with this id, or else the only one with this label. Throws if there is none.
VertexId find_vertex(const Graph& graph, std::string_view text);

void note_dropped(Notes& notes, EdgeId loops, EdgeId repeats);

// Why a graph of this size cannot be held, or nothing if it can. Ask before allocating.
std::optional<std::string> size_problem(std::uint64_t vertices, std::uint64_t edges);

}  // namespace wavecut
