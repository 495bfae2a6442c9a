#include "core/mesh/mesh_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <ranges>
#include <utility>

#include "core/tasks.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

// `add(cell, edges)` for every cell.
template <class Add>
EdgeBatches edges_by_cell(const Mesh& mesh, Add add) {
  constexpr VertexId kBatch = 1 << 13;
  EdgeBatches batches(ceil_div(mesh.cell_count(), kBatch));
  run_tasks(batches.size(), [&](std::size_t b) {
    std::vector<Edge> edges;
    const auto first = static_cast<VertexId>(b * kBatch);
    for (VertexId c = first; c < std::min(first + kBatch, mesh.cell_count()); ++c) add(c, edges);
    batches[b] = edges;
  });
  return batches;
}

class CellNeighbours {
 public:
  explicit CellNeighbours(const Mesh& mesh)
      : mesh_(mesh), cells_at_(transpose(mesh.cells(), mesh.node_ids.size())) {}

  // The other cell that has all of a face's corners, or `kNoVertex`.
  [[nodiscard]] VertexId across(VertexId cell, const CellSide& face) const {
    const std::span<const VertexId> nodes = face.nodes();
    const VertexId quietest =
        *std::ranges::min_element(nodes, {}, [&](VertexId v) { return cells_at_.degree(v); });
    const std::span<const VertexId> near = cells_at_.neighbours(quietest);
    for (const VertexId other : near.first(std::min(near.size(), kMostAtTwoNodes))) {
      const auto corners = mesh_.cells().neighbours(other);
      if (other != cell && std::ranges::all_of(face.nodes(), [&](VertexId v) {
            return std::ranges::count(corners, v) > 0;
          }))
        return other;
    }
    return kNoVertex;
  }

  // Those with a higher number. False if there are too many to look at.
  bool add(VertexId cell, std::vector<Edge>& edges) const {
    thread_local std::vector<VertexId> nodes;
    thread_local std::vector<VertexId> near;
    nodes.assign(mesh_.cells().neighbours(cell).begin(), mesh_.cells().neighbours(cell).end());
    std::ranges::sort(nodes, {}, [&](VertexId v) { return std::pair(cells_at_.degree(v), v); });
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    // A neighbour shares two nodes or more, so it is found without the busiest, which may be the
    // centre of a fan.
    const VertexId busiest = nodes.back();
    const bool spared = mesh_.dimension() > 1;
    near.clear();
    for (const VertexId node : std::span(nodes).first(nodes.size() - (spared ? 1 : 0))) {
      const auto row = cells_at_.neighbours(node);
      if (row.size() > kMostAtTwoNodes) return false;
      near.insert(near.end(), std::ranges::upper_bound(row, cell), row.end());
    }
    std::ranges::sort(near);
    for (auto run = near.begin(); run != near.end();) {
      const VertexId other = *run;
      const auto end = std::upper_bound(run, near.end(), other);
      const auto shared =
          end - std::exchange(run, end) + (spared && touches(other, busiest) ? 1 : 0);
      if (shared >= mesh_.dimension() && share_side(cell, other)) edges.push_back({cell, other});
    }
    return true;
  }

 private:
  static constexpr std::size_t kMostAtTwoNodes = 2000;

  [[nodiscard]] bool touches(VertexId cell, VertexId node) const {
    return std::ranges::binary_search(cells_at_.neighbours(node), cell);
  }

  // Two polygons can share two corners and no side.
  [[nodiscard]] bool share_side(VertexId a, VertexId b) const {
    if (!mesh_.ordered || mesh_.dimension() != 2) return true;
    if (mesh_.side_count(b) < mesh_.side_count(a)) std::swap(a, b);
    for (std::uint32_t i = 0; i < mesh_.side_count(a); ++i) {
      const CellSide side = mesh_.side(a, i);
      if (side.corners[0] != side.corners[1] && touches(b, side.corners[0]) &&
          touches(b, side.corners[1]))
        return true;
    }
    return false;
  }

  const Mesh& mesh_;
  Csr cells_at_;
};

std::shared_ptr<const CellFaces> faces_of(const Mesh& mesh, const CellNeighbours& neighbours,
                                          bool nodal) {
  if (mesh.points.empty() || mesh.dimension() < 2) return nullptr;
  auto faces = std::make_shared<CellFaces>(CellFaces{mesh.points, {}, {}, {}, nodal, mesh.y_is_up});
  for (VertexId cell = 0; cell < mesh.cell_count(); ++cell)
    faces->centres.push_back(centre_of(mesh.cells().neighbours(cell), mesh.points));
  if (mesh.dimension() == 2) {
    faces->corners = mesh.cells();
    for (VertexId cell = 0; cell < mesh.cell_count(); ++cell)
      faces->cells.push_back({cell, kNoVertex});
    return faces;
  }
  const EdgeBatches sides = edges_by_cell(mesh, [&](VertexId cell, std::vector<Edge>& found) {
    for (std::uint32_t i = 0; i < mesh.side_count(cell); ++i)
      found.push_back({cell, neighbours.across(cell, mesh.side(cell, i))});
  });
  std::uint32_t i = 0;
  for (const Edge cells : sides | std::views::join) {
    const CellSide face = mesh.side(cells.tail, i);
    i = (i + 1) % mesh.side_count(cells.tail);
    if (cells.head < cells.tail) continue;
    faces->cells.push_back(cells);
    faces->corners.targets.insert(faces->corners.targets.end(), face.nodes().begin(),
                                  face.nodes().end());
    faces->corners.offsets.push_back(faces->corners.entry_count());
  }
  return faces;
}

void add_notes(const Mesh& mesh, Graph& graph) {
  graph.notes.insert(graph.notes.end(), mesh.notes.begin(), mesh.notes.end());
  if (mesh.lower_cells() > 0)
    graph.notes.push_back(
        {fmt::format("left out {} of lower dimension", counted(mesh.lower_cells(), "element"))});
}

}  // namespace

void add_ring(std::span<const VertexId> nodes, std::vector<Edge>& edges) {
  for (std::size_t i = 1; i < nodes.size(); ++i) edges.push_back({nodes[i - 1], nodes[i]});
  if (nodes.size() > 2) edges.push_back({nodes.back(), nodes.front()});
}

Vec3 centre_of(std::span<const VertexId> nodes, const std::vector<Vec3>& points) {
  std::array<double, 3> sum{};
  for (const VertexId v : nodes)
    sum = {sum[0] + points[v].x, sum[1] + points[v].y, sum[2] + points[v].z};
  const auto mean = [&](double total) {
    return static_cast<float>(total / static_cast<double>(nodes.size()));
  };
  return {mean(sum[0]), mean(sum[1]), mean(sum[2])};
}

Graph mesh_graph(VertexIds ids, EdgeBatches batches, std::vector<Vec3> points) {
  Graph graph = make_graph(std::move(ids), std::move(batches), EdgeKind::kUndirected);
  graph.notes.clear();
  graph.coordinates = std::move(points);
  graph.from_mesh = true;
  return graph;
}

std::optional<Graph> dual_graph(const Mesh& mesh) {
  const VertexId n = mesh.cell_count();
  const CellNeighbours neighbours(mesh);
  std::vector<Vec3> centres(mesh.points.empty() ? 0 : n);
  std::atomic<bool> crowded = false;
  EdgeBatches batches = edges_by_cell(mesh, [&](VertexId cell, std::vector<Edge>& edges) {
    if (!crowded && !neighbours.add(cell, edges)) crowded = true;
    if (!centres.empty()) centres[cell] = centre_of(mesh.cells().neighbours(cell), mesh.points);
  });
  if (crowded) return std::nullopt;

  Graph graph = mesh_graph({1, n}, std::move(batches), std::move(centres));
  graph.faces = faces_of(mesh, neighbours, false);
  add_notes(mesh, graph);
  for (const auto& [name, column] : mesh.tags()) {
    if (Attribute attribute = column.grouped(name, n); serves_as_partition(attribute))
      graph.attributes.push_back(std::move(attribute));
  }
  return graph;
}

Graph nodal_graph(const Mesh& mesh) {
  EdgeBatches batches = edges_by_cell(mesh, [&](VertexId cell, std::vector<Edge>& edges) {
    for (std::uint32_t i = 0; i < mesh.side_count(cell); ++i)
      add_ring(mesh.side(cell, i).nodes(), edges);
  });
  Graph graph = mesh_graph(mesh.node_ids, std::move(batches), mesh.points);
  graph.faces = faces_of(mesh, CellNeighbours(mesh), true);
  add_notes(mesh, graph);
  VertexId unused = 0;
  for (VertexId v = 0; v < graph.vertex_count(); ++v) unused += graph.edges.degree(v) == 0 ? 1 : 0;
  if (unused > 0)
    graph.notes.push_back(
        {fmt::format("left {} without edges: no cell has a corner there", counted(unused, "node")),
         Affects::kEverything});
  return graph;
}

}  // namespace wavecut
