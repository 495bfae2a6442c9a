#include "kernels/bfs/bfs.hpp"

#include "core/random.hpp"
#include "tests/kernels/bfs_reference.hpp"

namespace wavecut::test {
namespace {

class Search : public OnBackend {
 protected:
  void check_all_rules(const Graph& graph, const std::vector<VertexId>& sources,
                       const BfsSetup& setup = {}) {
    const DeviceGraph on_device(device(), graph);
    Bfs bfs(on_device, setup);
    for (const Policy policy : kPolicies) {
      bfs.run(sources, {{policy}});
      expect_reference(graph, bfs, sources, {{policy}});
    }
  }
};

TEST_P(Search, MatchesTheSerialSearchOnRandomGraphs) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 4000, seed % 2 == 0 ? EdgeKind::kDirected : EdgeKind::kUndirected);
    Random random(seed, 1);
    std::vector<VertexId> sources(1 + random.below(3));
    for (VertexId& source : sources) source = random.below(graph.vertex_count());
    check_all_rules(graph, sources,
                    {.order = seed % 4 < 2 ? VertexOrder::kFile : VertexOrder::kDegree});
  });
}

// Large enough for many blocks and threads, every queue, and push to a bitmap.
TEST_P(Search, MatchesOnLargeGraphsOfEveryShape) {
  for (const char* spec :
       {"gen:kron:scale=16", "gen:urand:scale=16", "gen:grid3d:scale=17", "gen:rgg:scale=16"}) {
    SCOPED_TRACE(spec);
    const Graph graph = load(spec);
    VertexId source = 5;
    while (graph.edges.degree(source) < 2) ++source;
    check_all_rules(graph, {source});
  }
  check_all_rules(star_graph(300000), {7});
}

TEST_P(Search, TakesThousandsOfSources) {
  const Graph graph = load("gen:grid2d:scale=17");
  std::vector<VertexId> sources;
  for (VertexId v = 0; v < graph.vertex_count(); v += 23) sources.push_back(v);
  check_all_rules(graph, sources);
}

TEST_P(Search, GoesDeeperThanOneLaunchRecords) {
  const Graph path = path_graph(40000);
  const DeviceGraph on_device(device(), path);
  Bfs bfs(on_device);
  bfs.run(std::array{0U}, {});
  expect_reference(path, bfs, {0}, {});
}

TEST_P(Search, HandlesGraphsWithoutEdges) {
  check_all_rules(graph_of(1, {}), {0});
  check_all_rules(graph_of(300, {{0, 1}}), {299, 299}, {.order = VertexOrder::kDegree});
}

TEST_P(Search, StepsToTheSameResultWithAnyDirections) {
  for (const char* spec :
       {"gen:kron:scale=14", "gen:mesh:n=40000", "gen:urand:scale=15,degree=3"}) {
    const Graph graph = load(spec);
    const std::vector<VertexId> sources{3, 4, 5};
    const BfsTree expected = serial_bfs(graph.edges, sources);
    const DeviceGraph on_device(device(), graph);
    Bfs bfs(on_device);
    bfs.start(sources);
    Random random(1);
    std::size_t steps = 0;
    for (bool more = true; more;) {
      more = bfs.step({{random.below(2) == 0 ? Policy::kPush : Policy::kPull}});
      ASSERT_EQ(bfs.record().levels.size(), ++steps);
      if (steps != 2) continue;
      const std::vector<Level> so_far = bfs.levels().download();
      for (VertexId v = 0; v < graph.vertex_count(); ++v) {
        ASSERT_EQ(so_far[v], expected.levels[v] <= 2 ? expected.levels[v] : kUnreached);
      }
    }
    EXPECT_GT(steps, 2U) << spec;
    EXPECT_TRUE(bfs.levels().download() == expected.levels) << spec;
  }
}

TEST_P(Search, CanIgnoreDirection) {
  const Graph graph = graph_of(3, {{1, 0}, {1, 2}}, EdgeKind::kDirected);
  const DeviceGraph on_device(device(), graph);
  EXPECT_EQ(Bfs(on_device).run(std::array{0U}, {}).reached(), 1U);
  EXPECT_EQ(Bfs(on_device, {.ignore_direction = true}).run(std::array{0U}, {}).reached(), 3U);
}

ON_BOTH_BACKENDS(Search);

}  // namespace
}  // namespace wavecut::test
