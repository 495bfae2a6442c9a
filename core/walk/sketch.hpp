// A small graph that is drawn by hand. It is a value, so undo keeps whole copies.
#pragma once

#include "core/graph/graph.hpp"

namespace wavecut {

struct Sketch {
  struct Dot {
    std::uint64_t id = 1;
    std::string label{};
    Vec2 at{};

    friend bool operator==(const Dot&, const Dot&) = default;
  };
  struct Line {
    VertexId tail;
    VertexId head;
    Weight weight = 1;

    friend bool operator==(Line, Line) = default;
  };

  std::vector<Dot> vertices{Dot{}};  // at least one, by ascending id
  std::vector<Line> edges{};
  bool directed = false;
  std::string name{};  // unless it is just a drawing

  void add_vertex(Vec2 at);
  // With its edges. The last one stays.
  void remove_vertex(VertexId v);
  // Adds the edge, or removes it if it is there.
  void toggle_edge(VertexId tail, VertexId head);
  // Without direction, an arc and its reverse become one edge.
  void set_directed(bool arcs);

  friend bool operator==(const Sketch&, const Sketch&) = default;
};

// Rows ascend, and the vertices keep their numbers.
Graph graph_of(const Sketch& sketch);

// Names become labels. Vertex weights and attributes are left behind.
Sketch sketch_of(const Graph& graph, std::span<const Vec2> points);

enum class CellChange : std::uint8_t { kNone, kMoved, kNew };

// What an edit did to the CSR arrays.
struct CsrChange {
  std::vector<CellChange> pointers;
  std::vector<CellChange> entries;
};

CsrChange change_between(const Graph& before, const Graph& after);

}  // namespace wavecut
