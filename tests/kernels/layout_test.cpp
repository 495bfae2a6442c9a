#include "kernels/layout/layout.hpp"

#include <algorithm>

#include "core/generators/delaunay.hpp"
#include "core/graph/rim.hpp"
#include "core/random.hpp"
#include "engine/fields/appearance.hpp"
#include "engine/layout/layout_run.hpp"
#include "kernels/draw/shapes.hpp"
#include "kernels/layout/repulsion.hpp"
#include "render/camera.hpp"
#include "render/picture.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

// The cosine between true and drawn distances, which no rotation or scale changes.
double likeness(const std::vector<Vec3>& truth, const auto& found) {
  double products = 0;
  double true_squares = 0;
  double drawn_squares = 0;
  for (std::size_t u = 0; u < truth.size(); ++u) {
    const std::size_t v = u * 977 % truth.size();
    const double real = length(flat(truth[u] - truth[v]));
    const double drawn = std::hypot(found[u].x - found[v].x, found[u].y - found[v].y);
    products += real * drawn;
    true_squares += real * real;
    drawn_squares += drawn * drawn;
  }
  return products / std::sqrt(true_squares * drawn_squares);
}

Graph scattered_triangles(std::uint64_t seed, VertexId n) {
  Random random(seed);
  std::vector<Vec2> points(n);
  for (Vec2& p : points)
    p = {static_cast<float>(random.uniform()), static_cast<float>(random.uniform())};
  std::vector<Edge> edges;
  for (const auto [a, b, c] : triangulate(points))
    edges.insert(edges.end(), {{a, b}, {b, c}, {c, a}});
  Graph graph = graph_of(n, edges);
  for (const Vec2 p : points) graph.coordinates.push_back({p.x, p.y, 0});
  return graph;
}

class Layout : public OnBackend {
 protected:
  std::vector<Vec2> positions_of(const Graph& graph, LayoutSettings settings = {}) {
    Progress progress;
    const DeviceGraph on_device(device(), graph);
    const Components components = find_components(graph.edges);
    Layouter layouter(on_device, components, settings, progress);
    layouter.settle(progress, [] {});
    chosen = layouter.settings();
    std::vector<Vec2> positions;
    for (const Vec3 p : layouter.points().download()) positions.push_back(flat(p));
    EXPECT_EQ(positions.size(), graph.vertex_count());
    return positions;
  }

  LayoutSettings chosen;
};

TEST_P(Layout, RecoversAGridFromItsEdgesAlone) {
  Graph grid = load("gen:grid2d:n=2500");
  const std::vector<Vec3> truth = std::exchange(grid.coordinates, {});
  const std::vector<Vec2> found = positions_of(grid);
  EXPECT_GT(likeness(truth, found), 0.99);
  EXPECT_TRUE(found == positions_of(grid));
}

TEST_P(Layout, KeepsATriangulationOfScatteredPointsFromFolding) {
  Graph graph = scattered_triangles(1, 20'000);
  const std::vector<Vec3> truth = std::exchange(graph.coordinates, {});
  Progress progress;
  Engine engine(device(), {std::make_shared<Graph>(graph)}, progress);
  const Placed placed = LayoutRun(engine, {}, progress).settle(progress);
  EXPECT_FALSE(placed->solid());
  EXPECT_GT(likeness(truth, placed->points.download()), 0.995);
  EXPECT_LT(likeness(truth, positions_of(graph)), 0.995) << "with all its edges";
}

int crossings_of(const Graph& graph, const std::vector<Vec3>& at) {
  std::vector<std::pair<Vec2, Vec2>> lines;
  for (VertexId u = 0; u < graph.vertex_count(); ++u)
    for (const VertexId v : graph.edges.neighbours(u))
      if (u < v) lines.emplace_back(flat(at[u]), flat(at[v]));
  const auto parts = [](const auto& line, const auto& other) {
    const auto side = [&](Vec2 p) {
      return p == line.second ? 0 : cross(line.second - line.first, p - line.first);
    };
    return double{side(other.first)} * side(other.second) < 0;
  };
  int count = 0;
  for (std::size_t i = 0; i < lines.size(); ++i)
    for (std::size_t j = 0; j < i; ++j)
      count += parts(lines[i], lines[j]) && parts(lines[j], lines[i]) ? 1 : 0;
  return count;
}

TEST_P(Layout, UnfoldsAGradedMeshWithHoles) {
  Graph graph = load("gen:mesh:n=2000");
  graph.coordinates.clear();
  graph.faces = nullptr;
  Progress progress;
  const Engine engine(device(), {std::make_shared<Graph>(graph)}, progress);
  LayoutRun run(engine, {.dimensions = 2}, progress);
  EXPECT_GT(crossings_of(graph, run.latest()->points.download()), 100) << "at first";
  EXPECT_EQ(crossings_of(graph, run.settle(progress)->points.download()), 0);
}

TEST_P(Layout, LeavesTheDiscsOfASmallNetworkTheirRoom) {
  Progress progress;
  const Engine engine(device(), "gen:kron:scale=7,degree=8", {}, progress);
  Picture picture{plain_geometry(*engine.default_layout(progress)),
                  {.width = 1000, .height = 1000}};
  picture.size_by(std::make_shared<VertexSizes>(size_by_degree(engine)));
  fit(picture.view, picture.geometry->bounds);
  const std::vector<Spot> discs =
      locate_foremost(rank_by_size(picture.sizes->shares), picture.look());
  ASSERT_EQ(discs.size(), 128U);
  EXPECT_GT(discs.front().radius, 3 * discs.back().radius);
  for (std::size_t i = 0; i < discs.size(); ++i)
    for (std::size_t j = 0; j < i; ++j)
      ASSERT_GE(length(discs[i].centre - discs[j].centre), discs[i].radius + discs[j].radius);
}

TEST(Rim, LosesOnlyEdgesThatTheGraphCanSpare) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = scattered_triangles(seed, 600 + Random(seed).below(900));
    const Csr kept = must_have(without_long_rim(graph.edges));
    EXPECT_THAT(find_components(kept).sizes, ElementsAre(graph.vertex_count()));
    EXPECT_EQ(unite(kept, graph.edges), graph.edges);
    EXPECT_LT(kept.entry_count(), graph.edges.entry_count());
    EXPECT_GT(kept.entry_count(), graph.edges.entry_count() * 4 / 5);
  });
}

TEST(Rim, StaysOnGraphsWithoutLongEdges) {
  for (const char* source : {"gen:mesh:holes=0", "gen:mesh", "gen:grid2d", "gen:grid3d"})
    EXPECT_EQ(without_long_rim(load(source).edges), std::nullopt) << source;
  // As many edges as a triangulation with a short rim, but a band with no rim along its length.
  std::vector<Edge> band;
  for (VertexId v = 0; v < 1000; ++v)
    for (VertexId u = v + 1; u <= v + 3 && u < 1000; ++u) band.push_back({v, u});
  EXPECT_EQ(without_long_rim(graph_of(1000, band).edges), std::nullopt);
}

TEST_P(Layout, IsFiniteAndKeepsOthersOutOfTheLargestComponent) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 150, seed % 2 == 0 ? EdgeKind::kDirected : EdgeKind::kUndirected);
    const std::vector<VertexId> component = find_components(graph.edges).of_vertex;
    const std::vector<Vec2> at =
        positions_of(graph, {seed % 3 == 0 ? LayoutMethod::kForce : LayoutMethod::kAuto});
    Box box{{1e9F, 1e9F}, {-1e9F, -1e9F}};
    for (std::size_t v = 0; v < at.size(); ++v) {
      ASSERT_TRUE(std::isfinite(at[v].x) && std::isfinite(at[v].y));
      if (component[v] != 0) continue;
      box = {{std::min(box.low.x, at[v].x), std::min(box.low.y, at[v].y)},
             {std::max(box.high.x, at[v].x), std::max(box.high.y, at[v].y)}};
    }
    for (std::size_t v = 0; v < at.size(); ++v) {
      const bool inside = at[v].x >= box.low.x && at[v].x <= box.high.x && at[v].y >= box.low.y &&
                          at[v].y <= box.high.y;
      ASSERT_EQ(inside, component[v] == 0);
    }
  });
}

TEST_P(Layout, SetsPlantedCommunitiesApartAndRepeatsWithItsSeed) {
  constexpr VertexId kSize = 100;
  Random random(5);
  std::vector<Edge> edges;
  for (VertexId v = 0; v < 4 * kSize; ++v) {
    for (int i = 0; i < 5; ++i) edges.push_back({v, v / kSize * kSize + random.below(kSize)});
    if (v % 3 == 0) edges.push_back({v, random.below(4 * kSize)});
  }
  const Graph graph = graph_of(4 * kSize, edges);
  const std::vector<Vec2> at = positions_of(graph);
  EXPECT_EQ(chosen.method, LayoutMethod::kForce);
  std::array<Vec2, 4> centres{};
  for (VertexId v = 0; v < at.size(); ++v)
    centres[v / kSize] = centres[v / kSize] + at[v] * (1.0F / kSize);
  int at_home = 0;
  for (VertexId v = 0; v < at.size(); ++v)
    at_home += std::ranges::min_element(centres, {}, [&](Vec2 c) { return length(c - at[v]); }) ==
                       &centres[v / kSize]
                   ? 1
                   : 0;
  EXPECT_GE(at_home, 395);
  EXPECT_TRUE(at == positions_of(graph));
  EXPECT_FALSE(at == positions_of(graph, {.seed = 2}));
}

TEST_P(Layout, ChoosesSpaceForAVolumeOnly) {
  for (const auto& [source, dimensions] :
       {std::pair{"gen:grid3d:n=1000", 3}, {"gen:mesh:n=1000", 2}, {"gen:road:n=1000", 2}}) {
    positions_of(load(source));
    EXPECT_EQ(chosen, (LayoutSettings{LayoutMethod::kStress, dimensions})) << source;
  }
}

TEST_P(Layout, RepulsionIsNearTheSumOverAllPairs) {
  Random random(3);
  std::vector<Vec3> points(1500);
  std::vector<Weight> masses(points.size());
  for (std::size_t v = 0; v < points.size(); ++v) {
    points[v] = {static_cast<float>(30 * random.uniform()),
                 static_cast<float>(20 * random.uniform()), 0};
    masses[v] = 1 + random.below(5);
  }
  Repulsion repulsion(device(), 1500, 1500);
  repel(repulsion, {device(), points}, {device(), masses}, repulsion.levels, 7);
  const std::vector<Vec3> field = repulsion.field.download();
  double error = 0;
  double size = 0;
  for (std::size_t v = 0; v < points.size(); v += 10) {
    Vec2 exact{0, 0};
    for (std::size_t u = 0; u < points.size(); ++u) {
      const Vec2 offset = flat(points[v] - points[u]);
      if (u != v) exact = exact + offset * (static_cast<float>(masses[u]) / dot(offset, offset));
    }
    error += length(flat(field[v]) - exact);
    size += length(exact);
  }
  EXPECT_LT(error / size, 0.06);
}

TEST_P(Layout, PartsTheLeavesOfAStar) {
  std::vector<Vec2> at = positions_of(star_graph(200));
  std::ranges::sort(at, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
  EXPECT_EQ(std::ranges::adjacent_find(at), at.end());
}

ON_BOTH_BACKENDS(Layout);

}  // namespace
}  // namespace wavecut::test
