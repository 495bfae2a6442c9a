// Graphs on random points in the unit square: all close pairs, or a road network among them.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/generators/families.hpp"
#include "core/graph/components.hpp"
#include "core/random.hpp"
#include "core/tasks.hpp"

namespace wavecut {
namespace {

struct CloseGraph {
  std::vector<Vec3> points;
  EdgeBatches edges;
};

float distance(Vec3 a, Vec3 b) { return length(Vec2{a.x - b.x, a.y - b.y}); }

// Points are numbered cell by cell, in cells no smaller than the reach of an edge.
CloseGraph join_close_points(VertexId n, double degree, std::uint64_t seed, Progress& progress) {
  const double reach = std::sqrt(degree / (std::numbers::pi * n));
  const auto side = static_cast<std::size_t>(std::max(1.0, 1 / reach));
  const auto cell_of = [side](Vec3 p) {
    const auto index = [side](float t) {
      return std::min(static_cast<std::size_t>(t * static_cast<float>(side)), side - 1);
    };
    return index(p.y) * side + index(p.x);
  };

  CloseGraph graph{std::vector<Vec3>(n), EdgeBatches(side)};
  Random random(seed);
  for (Vec3& p : graph.points) {
    p = {static_cast<float>(random.uniform()), static_cast<float>(random.uniform()), 0};
  }
  std::ranges::stable_sort(graph.points, {}, cell_of);
  std::vector<VertexId> start(side * side + 1, 0);
  for (const Vec3 p : graph.points) ++start[cell_of(p) + 1];
  std::inclusive_scan(start.begin(), start.end(), start.begin());

  run_tasks(side, [&](std::size_t row) {
    progress.advance(static_cast<double>(row) / static_cast<double>(side));
    for (VertexId u = start[row * side]; u < start[(row + 1) * side]; ++u) {
      const std::size_t column = cell_of(graph.points[u]) % side;
      for (std::size_t y = row; y < std::min(row + 2, side); ++y) {
        const VertexId first = start[y * side + std::max<std::size_t>(column, 1) - 1];
        const VertexId last = start[y * side + std::min(column + 2, side)];
        for (VertexId v = std::max(first, u + 1); v < last; ++v) {
          if (distance(graph.points[u], graph.points[v]) <= reach)
            graph.edges[row].push_back({u, v});
        }
      }
    }
  });
  return graph;
}

}  // namespace

Graph make_geometric(const GeneratorSettings& settings, Progress& progress) {
  CloseGraph close = join_close_points(settings.vertices, settings.degree, settings.seed, progress);
  return make_embedded(std::move(close.points), close.edges);
}

// A minimum spanning forest of close pairs, and a few more of them as short cuts.
Graph make_road(const GeneratorSettings& settings, Progress& progress) {
  constexpr double kCandidateDegree = 9;
  constexpr double kShortCutShare = 0.08;
  CloseGraph close =
      join_close_points(settings.vertices, kCandidateDegree, settings.seed, progress);
  std::vector<std::pair<float, Edge>> candidates;
  for (const auto& batch : close.edges) {
    for (const Edge e : batch) {
      candidates.emplace_back(distance(close.points[e.tail], close.points[e.head]), e);
    }
  }
  std::ranges::stable_sort(candidates, {}, [](const auto& candidate) { return candidate.first; });

  DisjointSets joined(settings.vertices);
  Random random(settings.seed, 1);
  EdgeBatches roads(1);
  for (const auto& [span, e] : candidates) {
    if (joined.unite(e.tail, e.head) || random.uniform() < kShortCutShare) roads[0].push_back(e);
  }
  return make_embedded(std::move(close.points), roads);
}

}  // namespace wavecut
