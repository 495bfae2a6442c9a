#include <algorithm>
#include <set>

#include "core/bfs/validate.hpp"
#include "core/generators/generate.hpp"
#include "core/graph/components.hpp"
#include "core/graph/rcm.hpp"
#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

using Arcs = std::vector<std::pair<VertexId, VertexId>>;

Arcs arcs_of(const Csr& csr) {
  Arcs arcs;
  for (VertexId u = 0; u < csr.vertex_count(); ++u) {
    for (const VertexId v : csr.neighbours(u)) arcs.emplace_back(u, v);
  }
  return arcs;
}

TEST(Csr, HoldsExactlyTheDistinctArcsInOrder) {
  for_random_seeds([](std::uint64_t seed) {
    Random random(seed);
    const VertexId n = 1 + random.below(seed % 2 == 0 ? 30 : 9000);
    EdgeBatches batches(3);
    std::set<std::pair<VertexId, VertexId>> forward;
    std::set<std::pair<VertexId, VertexId>> backward;
    for (std::uint32_t i = random.below(200); i > 0; --i) {
      const Edge e{random.below(n), random.below(n)};
      batches[i % 3].push_back(e);
      if (e.tail == e.head) continue;
      forward.emplace(e.tail, e.head);
      backward.emplace(e.head, e.tail);
    }
    EXPECT_EQ(arcs_of(build_csr(n, batches, Orientation::kForward)),
              Arcs(forward.begin(), forward.end()));
    EXPECT_EQ(arcs_of(transpose(build_csr(n, batches, Orientation::kForward), n)),
              Arcs(backward.begin(), backward.end()));
    forward.merge(backward);
    const Csr out = build_csr(n, batches, Orientation::kForward);
    EXPECT_EQ(arcs_of(unite(out, transpose(out, n))), Arcs(forward.begin(), forward.end()));
    EXPECT_EQ(arcs_of(build_csr(n, batches, Orientation::kBoth)),
              Arcs(forward.begin(), forward.end()));
  });
}

TEST(Components, TheDefaultSourceReachesExactlyTheLargest) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 3000, EdgeKind::kUndirected);
    const Components components = find_components(graph.edges);
    EXPECT_TRUE(std::ranges::is_sorted(components.sizes, std::greater{}));
    const std::vector<Level> levels =
        serial_bfs(graph.edges, std::array{default_source(graph, components)}).levels;
    for (VertexId v = 0; v < graph.vertex_count(); ++v) {
      ASSERT_EQ(levels[v] != kUnreached, components.of_vertex[v] == 0);
    }
  });
}

TEST(Components, TheDefaultSourceOfADirectedGraphHasAnArc) {
  const Graph graph = graph_of(4, {{2, 1}, {3, 1}}, EdgeKind::kDirected);
  EXPECT_EQ(default_source(graph, find_components(graph.edges)), 2U);
}

TEST(Generators, RepeatThemselvesAndComeNearTheSizeAsked) {
  for (const Generator& generator : generators()) {
    const std::string spec = fmt::format("gen:{}:n=4096", generator.name);
    const Graph graph = load(spec);
    EXPECT_EQ(graph.edges, load(spec).edges) << spec;
    EXPECT_NEAR(graph.vertex_count(), 4096, 410) << spec;
    EXPECT_GT(find_components(graph.edges).sizes.front(), graph.vertex_count() * 3 / 4) << spec;
    EXPECT_EQ(graph.edges == load(spec + ",seed=2").edges, generator.name.starts_with("grid"))
        << spec;
    EXPECT_GE(load(fmt::format("gen:{}:n=1", generator.name)).vertex_count(), 1U);
  }
}

TEST(Generators, HaveTheShapeOfTheirFamily) {
  EXPECT_EQ(load("gen:grid2d:n=100").edge_count(), 2U * 10 * 9);
  EXPECT_EQ(load("gen:grid3d:n=1000").edge_count(), 3U * 100 * 9);
  EXPECT_NEAR(load("gen:rgg:n=10000,degree=12").edge_count(), 60000, 3000);
  EXPECT_NEAR(load("gen:urand:n=10000,degree=6").edge_count(), 30000, 100);
  EXPECT_LT(load("gen:road:n=10000").edge_count(), 14000U);
  const Graph kron = load("gen:kron:scale=12");
  VertexId hub = 0;
  for (VertexId v = 0; v < kron.vertex_count(); ++v) hub = std::max(hub, kron.edges.degree(v));
  EXPECT_GT(hub, 1000U);
}

TEST(Generators, TheMeshIsATriangulatedSurfaceWithItsHoles) {
  for (const int holes : {0, 3, 7}) {
    const Graph mesh = load(fmt::format("gen:mesh:n=3000,holes={}", holes));
    std::int64_t triangles = 0;
    for (const auto& [u, v] : arcs_of(mesh.edges)) {
      for (const VertexId w : mesh.edges.neighbours(v)) {
        triangles +=
            u < v && v < w && std::ranges::binary_search(mesh.edges.neighbours(u), w) ? 1 : 0;
      }
    }
    // Euler's formula. A vertex of degree three inside the mesh adds a triangle that is no face.
    const auto euler =
        static_cast<std::int64_t>(mesh.vertex_count() - mesh.edge_count()) + triangles;
    EXPECT_NEAR(euler, 1 - holes, 1);
  }
}

TEST(Rcm, NumbersAShuffledPathAlongItAndKeepsEveryVertex) {
  EXPECT_THAT(reverse_cuthill_mckee(graph_of(5, {{3, 0}, {0, 4}, {4, 1}, {1, 2}}).edges),
              testing::AnyOf(ElementsAre(3, 0, 4, 1, 2), ElementsAre(2, 1, 4, 0, 3)));
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 300, EdgeKind::kUndirected);
    const std::vector<VertexId> order = reverse_cuthill_mckee(graph.edges);
    ASSERT_EQ(order.size(), graph.vertex_count());
    ASSERT_EQ(std::set(order.begin(), order.end()).size(), order.size());
  });
}

TEST(Generators, ExplainABadName) {
  EXPECT_THAT(error_of([] { load("gen:tree"); }), HasSubstr("choose from mesh, grid2d"));
  EXPECT_THAT(error_of([] { load("gen:kron:holes=2"); }), HasSubstr("no setting 'holes'"));
  EXPECT_THAT(error_of([] { load("gen:kron:scale=99"); }), HasSubstr("from 0 to 30"));
}

}  // namespace
}  // namespace wavecut::test
