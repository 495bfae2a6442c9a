#include "kernels/layout/planar_mesh.hpp"

#include <Eigen/SparseCholesky>
#include <algorithm>
#include <bit>

#include "core/graph/rim.hpp"

namespace wavecut {
namespace {

// The longest cycle of edges that are the side of just one triangle. Empty if an edge is of none.
std::vector<VertexId> longest_boundary(const Csr& edges) {
  Csr sides;
  for (VertexId v = 0; v < edges.vertex_count(); ++v) {
    std::vector<VertexId> row;
    for (const VertexId u : edges.neighbours(v)) {
      const int triangles = triangles_at(edges, v, u);
      if (triangles == 0) return {};
      if (triangles == 1) row.push_back(u);
    }
    sides.add_row(row);
  }
  std::vector<VertexId> longest;
  std::vector<bool> seen(edges.vertex_count());
  for (VertexId start = 0; start < seen.size(); ++start) {
    std::vector<VertexId> cycle;
    VertexId v = start;
    for (; !seen[v] && sides.degree(v) == 2;) {
      seen[v] = true;
      const auto ends = sides.neighbours(v);
      const VertexId next = !cycle.empty() && ends[0] == cycle.back() ? ends[1] : ends[0];
      cycle.push_back(std::exchange(v, next));
    }
    if (v == start && cycle.size() > longest.size()) longest = std::move(cycle);
  }
  return longest;
}

// Long edges pull harder in each round, which opens the crowded regions. Any positive weights keep
// the drawing planar (Floater, 1997).
std::vector<Vec3> solve_inside(const Csr& edges, const std::vector<VertexId>& boundary,
                               const Progress& progress) {
  constexpr int kRounds = 3;
  const auto n = static_cast<int>(edges.vertex_count());
  std::vector<bool> held(n);
  Eigen::MatrixX2d places = Eigen::MatrixX2d::Zero(n, 2);
  for (std::size_t i = 0; i < boundary.size(); ++i) {
    const Vec2 at = heading(kTau * static_cast<float>(i) / static_cast<float>(boundary.size()));
    places.row(boundary[i]) << 1.3 * at.x, at.y;
    held[boundary[i]] = true;
  }
  std::vector<double> weights(edges.entry_count(), 1);
  for (int round = 0; round < kRounds; ++round) {
    progress.check();
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::MatrixX2d known = Eigen::MatrixX2d::Zero(n, 2);
    for (int v = 0; v < n; ++v) {
      if (held[v]) entries.emplace_back(v, v, 1);
      if (held[v]) known.row(v) = places.row(v);
      for (EdgeId e = edges.offsets[v]; e < edges.offsets[v + 1] && !held[v]; ++e) {
        const auto u = static_cast<int>(edges.targets[e]);
        if (round > 0) weights[e] *= std::sqrt((places.row(v) - places.row(u)).norm() + 1e-12);
        entries.emplace_back(v, v, weights[e]);
        if (held[u]) known.row(v) += weights[e] * places.row(u);
        if (!held[u]) entries.emplace_back(v, u, -weights[e]);
      }
    }
    Eigen::SparseMatrix<double> laplacian(n, n);
    laplacian.setFromTriplets(entries.begin(), entries.end());
    places = Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(laplacian).solve(known);
  }
  std::vector<Vec3> points(n);
  for (int v = 0; v < n; ++v)
    points[v] = {static_cast<float>(places(v, 0)), static_cast<float>(places(v, 1)), 0};
  return points;
}

// False if two triangles lie on one side of their edge, as they must where the mesh is not planar.
bool find_left_corners(const Csr& edges, PlanarMesh& mesh) {
  for (VertexId v = 0; v < edges.vertex_count(); ++v) {
    for (const VertexId u : edges.neighbours(v)) {
      VertexId corner = kNoVertex;
      float least = 0;
      for (const VertexId w : edges.neighbours(v)) {
        const float area =
            cross(flat(mesh.points[u] - mesh.points[v]), flat(mesh.points[w] - mesh.points[v]));
        if (area <= 0 || std::ranges::count(edges.neighbours(u), w) == 0) continue;
        if (corner != kNoVertex && triangles_at(edges, v, u) == 2) return false;
        if (corner == kNoVertex || area < least) std::tie(corner, least) = std::pair(w, area);
      }
      mesh.left_corners.push_back(corner);
    }
  }
  return true;
}

}  // namespace

std::optional<PlanarMesh> embed_mesh(const Csr& edges, const Progress& progress) {
  constexpr VertexId kMostVertices = 60000;
  constexpr VertexId kMostNeighbours = 31;  // so that a word has a bit for each class
  const VertexId n = edges.vertex_count();
  if (n > kMostVertices || edges.entry_count() > EdgeId{6} * n) return std::nullopt;
  PlanarMesh mesh;
  for (VertexId v = 0; v < n; ++v) {
    if (edges.degree(v) > kMostNeighbours) return std::nullopt;
    std::uint32_t taken = 0;
    for (const VertexId u : edges.neighbours(v)) taken |= u < v ? 1U << mesh.classes[u] : 0;
    mesh.classes.push_back(static_cast<std::uint8_t>(std::countr_one(taken)));
  }
  // From a short boundary, nearly all of the mesh would shrink to a point.
  const std::vector<VertexId> boundary = longest_boundary(edges);
  if (boundary.size() * boundary.size() < std::size_t{4} * n) return std::nullopt;
  mesh.points = solve_inside(edges, boundary, progress);
  if (!find_left_corners(edges, mesh)) return std::nullopt;
  return mesh;
}

}  // namespace wavecut
