#include "core/walk/sketch.hpp"

#include <algorithm>

#include "core/walk/walk.hpp"

namespace wavecut {

void Sketch::add_vertex(Vec2 at) {
  // Letters go on as letters.
  const std::string& last = vertices.back().label;
  const bool lettered = last.size() == 1 && last[0] >= 'A' && last[0] < 'Z';
  vertices.push_back(
      {vertices.back().id + 1, lettered ? std::string(1, static_cast<char>(last[0] + 1)) : "", at});
}

void Sketch::remove_vertex(VertexId v) {
  if (vertices.size() == 1) return;
  vertices.erase(vertices.begin() + v);
  std::erase_if(edges, [v](Line line) { return line.tail == v || line.head == v; });
  for (Line& line : edges) {
    line.tail -= line.tail > v ? 1 : 0;
    line.head -= line.head > v ? 1 : 0;
  }
}

void Sketch::toggle_edge(VertexId tail, VertexId head) {
  const auto joins = [&](Line line) {
    return (line.tail == tail && line.head == head) ||
           (!directed && line.tail == head && line.head == tail);
  };
  if (tail != head && std::erase_if(edges, joins) == 0) edges.push_back({tail, head});
}

void Sketch::set_directed(bool arcs) {
  directed = arcs;
  if (arcs) return;
  const auto ends = [](Line line) {
    return std::pair(std::min(line.tail, line.head), std::max(line.tail, line.head));
  };
  std::ranges::stable_sort(edges, {}, ends);
  edges.erase(std::ranges::unique(edges, {}, ends).begin(), edges.end());
}

Graph graph_of(const Sketch& sketch) {
  std::vector<std::uint64_t> ids(sketch.vertices.size());
  std::ranges::transform(sketch.vertices, ids.begin(), &Sketch::Dot::id);
  EdgeBatches edges(1);
  for (const Sketch::Line line : sketch.edges) edges[0].push_back({line.tail, line.head});
  Graph graph = make_graph(VertexIds(std::move(ids)), std::move(edges),
                           sketch.directed ? EdgeKind::kDirected : EdgeKind::kUndirected);
  graph.name = sketch.name.empty() ? "Drawing" : sketch.name;
  for (const Sketch::Dot& dot : sketch.vertices) {
    graph.coordinates.push_back({dot.at.x, dot.at.y, 0});
    graph.labels.push_back(dot.label);
  }
  if (std::ranges::all_of(graph.labels, &std::string::empty)) graph.labels.clear();
  for (const auto [tail, head, weight] : sketch.edges) {
    if (weight == 1) continue;
    graph.edge_weights.resize(graph.edges.entry_count(), 1);
    for (const Edge entry : {Edge{tail, head}, Edge{head, tail}}) {
      if (const auto position = position_of(graph.edges, entry))
        graph.edge_weights[*position] = weight;
    }
  }
  return graph;
}

Sketch sketch_of(const Graph& graph, std::span<const Vec2> points) {
  Sketch sketch{{}, {}, graph.directed()};
  for (VertexId u = 0; u < graph.vertex_count(); ++u) {
    const bool named = graph.ids.named() || name_of(graph, u) != graph.ids[u];
    sketch.vertices.push_back({graph.ids.number(u), named ? name_of(graph, u) : "", points[u]});
    for (const VertexId v : graph.forward().neighbours(u)) {
      if (sketch.directed || u < v) sketch.edges.push_back({u, v, value_of(graph, {u, v})});
    }
  }
  return sketch;
}

CsrChange change_between(const Graph& before, const Graph& after) {
  const Csr& old_rows = before.forward();
  const Csr& rows = after.forward();
  const auto old_of = [&](VertexId v) { return before.ids.find_number(after.ids.number(v)); };
  CsrChange change;
  for (VertexId u = 0; u <= rows.vertex_count(); ++u) {
    change.pointers.push_back(
        u > old_rows.vertex_count()
            ? CellChange::kNew
            : (rows.offsets[u] == old_rows.offsets[u] ? CellChange::kNone : CellChange::kMoved));
  }
  for (VertexId u = 0; u < rows.vertex_count(); ++u) {
    for (const VertexId v : rows.neighbours(u)) {
      const auto tail = old_of(u);
      const auto head = old_of(v);
      const auto was = tail && head ? position_of(old_rows, {*tail, *head}) : std::nullopt;
      change.entries.push_back(
          !was ? CellChange::kNew
               : (*was == change.entries.size() ? CellChange::kNone : CellChange::kMoved));
    }
  }
  return change;
}

}  // namespace wavecut
