// OpenFOAM's polyMesh: points, faces that list them, and for each face the cell that owns it and,
// inside the mesh, its neighbour. Cells and points count from 0.
#include "core/io/graphs/common.hpp"
#include "core/io/meshes/foam_file.hpp"
#include "core/io/meshes/readers.hpp"
#include "core/mesh/mesh_graph.hpp"
#include "core/text.hpp"

namespace wavecut {
namespace {

std::vector<Vec3> read_points(const TextFile& file, Progress& progress) {
  FoamFile foam(file, {"vectorField"});
  std::vector<Vec3> points;
  foam.each("point", 0, [&] {
    progress.advance(foam.words().fraction_read());
    points.push_back(foam.point());
  });
  return points;
}

VertexId read_index(FoamFile& foam, std::uint64_t count, std::string_view thing) {
  const std::int64_t index = foam.label();
  if (index < 0 || std::cmp_greater_equal(index, count))
    foam.words().file().fail(foam.words().last(), "there is no {} {}", thing, index);
  return static_cast<VertexId>(index);
}

Csr read_faces(const TextFile& file, std::size_t points, Progress& progress) {
  FoamFile foam(file, {"faceList", "faceCompactList"});
  Csr faces;
  const auto read_corners = [&] {
    foam.each("corner", 0, [&] { faces.targets.push_back(read_index(foam, points, "point")); });
  };
  if (foam.kind() == "faceCompactList") {
    faces.offsets.clear();
    foam.each("offset", 0, [&] { faces.offsets.push_back(read_index(foam, kNoVertex, "offset")); });
    read_corners();
  } else {
    foam.each("face", 0, [&] {
      progress.advance(foam.words().fraction_read());
      read_corners();
      faces.offsets.push_back(faces.entry_count());
    });
  }
  if (faces.offsets.size() < 2 || faces.offsets[0] != 0 ||
      faces.offsets.back() != faces.entry_count() ||
      std::ranges::adjacent_find(faces.offsets, std::greater_equal{}) != faces.offsets.end())
    file.fail(file.last_line(), "the faces and their corners do not add up");
  return faces;
}

// Old versions give every boundary face the neighbour -1.
std::vector<VertexId> read_cells(const TextFile& file, VertexId faces) {
  FoamFile foam(file, {"labelList"});
  std::vector<VertexId> cells;
  foam.each("label", faces, [&] {
    const std::int64_t cell = foam.label();
    if (cell < -1 || cell >= faces)
      file.fail(foam.words().last(), "a mesh of {} has no cell {}", counted(faces, "face"), cell);
    cells.push_back(static_cast<VertexId>(cell));
  });
  if (cells.size() > faces)
    file.fail(file.last_line(), "{} for {}", counted(cells.size(), "label"),
              counted(faces, "face"));
  cells.resize(faces, kNoVertex);
  return cells;
}

std::vector<Vec3> cell_centres(const Csr& cell_faces, const Csr& faces,
                               const std::vector<Vec3>& points) {
  std::vector<Vec3> centres(cell_faces.vertex_count());
  std::vector<VertexId> nodes;
#pragma omp parallel for schedule(dynamic, 1024) firstprivate(nodes)
  for (VertexId cell = 0; cell < cell_faces.vertex_count(); ++cell) {
    nodes.clear();
    for (const VertexId face : cell_faces.neighbours(cell))
      nodes.insert(nodes.end(), faces.neighbours(face).begin(), faces.neighbours(face).end());
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    centres[cell] = centre_of(nodes, points);
  }
  return centres;
}

}  // namespace

Graph read_poly_mesh(const std::filesystem::path& folder,
                     const std::function<std::optional<TextFile>(const std::string&)>& open,
                     const ReadOptions& options, Progress& progress) {
  const auto need = [&](const std::string& name) {
    std::optional<TextFile> file = open(name);
    if (!file) throw Error("{}: the polyMesh lacks its file '{}'", folder.string(), name);
    return std::move(*file);
  };
  const TextFile owner_file = need("owner");
  std::vector<Vec3> points = read_points(need("points"), progress);
  Csr faces = read_faces(need("faces"), points.size(), progress);
  const std::vector<VertexId> owner = read_cells(owner_file, faces.vertex_count());
  const std::vector<VertexId> neighbour = read_cells(need("neighbour"), faces.vertex_count());
  if (const auto unowned = std::ranges::count(owner, kNoVertex); unowned > 0)
    owner_file.fail(owner_file.last_line(), "{} of the {} have no owner", grouped(unowned),
                    counted(owner.size(), "face"));

  progress.begin("Building the graph");
  Csr face_cells;
  std::vector<Edge> edges;
  for (VertexId face = 0; face < faces.vertex_count(); ++face) {
    face_cells.targets.push_back(owner[face]);
    if (neighbour[face] != kNoVertex) face_cells.targets.push_back(neighbour[face]);
    face_cells.offsets.push_back(face_cells.entry_count());
    if (options.nodal) {
      add_ring(faces.neighbours(face), edges);
    } else if (neighbour[face] != kNoVertex) {
      edges.push_back({owner[face], neighbour[face]});
    }
  }
  const VertexId cells = std::ranges::max(face_cells.targets) + 1;
  const Csr cell_faces = transpose(face_cells, cells);
  for (VertexId cell = 0; cell < cells; ++cell) {
    if (cell_faces.degree(cell) == 0)
      owner_file.fail(owner_file.last_line(), "cell {} has no face", cell);
  }

  const auto nodes = static_cast<VertexId>(points.size());
  std::vector<Vec3> centres = cell_centres(cell_faces, faces, points);
  Graph graph = mesh_graph({0, options.nodal ? nodes : cells}, {std::move(edges)},
                           options.nodal ? points : centres);
  std::vector<Edge> sides(owner.size());
  std::ranges::transform(owner, neighbour, sides.begin(),
                         [](VertexId a, VertexId b) { return Edge{a, b}; });
  graph.faces = std::make_shared<CellFaces>(CellFaces{
      std::move(points), std::move(faces), std::move(sides), std::move(centres), options.nodal});
  note_mesh(graph, options, cells, nodes);
  if (const auto boundary = open("boundary");
      boundary && boundary->text().find("cyclic") != std::string_view::npos)
    graph.notes.push_back({"did not join the two sides of cyclic patches", Affects::kEverything});
  return graph;
}

}  // namespace wavecut
