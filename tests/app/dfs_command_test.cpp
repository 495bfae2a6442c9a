#include "core/dfs/forest.hpp"
#include "engine/search/depth_first.hpp"
#include "tests/support/command.hpp"
#include "tests/support/pixels.hpp"

namespace wavecut::test {
namespace {

using Dfs = CommandTest;

bool is_above(VertexId high, VertexId low, const std::vector<VertexId>& parents) {
  while (low != high && parents[low] != low) low = parents[low];
  return low == high;
}

TEST_P(Dfs, OneWorkerSearchesAsRecursionDoes) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 300, seed % 2 == 0 ? EdgeKind::kUndirected : EdgeKind::kDirected);
    const Csr& rows = graph.forward();
    std::vector<VertexId> expected(graph.vertex_count(), kNoVertex);
    const std::function<void(VertexId, VertexId)> visit = [&](VertexId v, VertexId parent) {
      if (expected[v] != kNoVertex) return;
      expected[v] = parent;
      for (const VertexId next : rows.neighbours(v)) visit(next, v);
    };
    visit(0, 0);
    EXPECT_EQ(serial_dfs(rows, Sources{0}), expected);
    EXPECT_EQ(search_by_stealing({device(), rows}, Sources{0}, 1, kNoTimeLimit).parents.download(),
              expected);
  });
}

TEST_P(Dfs, ManyWorkersSpanWhatBfsReaches) {
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 400, EdgeKind::kUndirected);
    const Sources roots = seed % 2 == 0 || graph.vertex_count() < 2 ? Sources{0} : Sources{0, 1};
    const auto parents =
        search_by_stealing({device(), graph.edges}, roots, 2 + seed % 7, kNoTimeLimit)
            .parents.download();
    const ForestShape shape = check_forest(graph.edges, roots, parents);
    const std::vector<Level> levels = serial_bfs(graph.edges, roots).levels;
    EdgeId crossing = 0;
    for (VertexId u = 0; u < graph.vertex_count(); ++u) {
      ASSERT_EQ(parents[u] == kNoVertex, levels[u] == kUnreached);
      for (const VertexId v : graph.edges.neighbours(u))
        crossing +=
            parents[u] != kNoVertex && !is_above(u, v, parents) && !is_above(v, u, parents) ? 1 : 0;
    }
    EXPECT_EQ(shape.cross_entries, crossing);
  });
}

TEST_P(Dfs, StopsWhenItsTimeIsUp) {
  const Graph graph = load("gen:grid2d:n=10000");
  EXPECT_THAT(error_of([&] { search_by_stealing({device(), graph.edges}, Sources{0}, 3, 0); }),
              HasSubstr("stopped"));
}

TEST_P(Dfs, AWrongForestIsNoticed) {
  const Graph graph = load(scratch.write("g.txt", "1 2\n2 3\n3 4\n"));
  const auto fault = [&](const std::vector<VertexId>& parents) {
    return error_of([&] { check_forest(graph.forward(true), Sources{0}, parents); });
  };
  EXPECT_THAT(fault({0, 0, 1, kNoVertex}), HasSubstr("leaves out"));
  EXPECT_THAT(fault({0, 0, 3, 2}), HasSubstr("cycle"));
  EXPECT_THAT(fault({0, 0, 1, 0}), HasSubstr("an edge that the graph lacks"));
  EXPECT_THAT(fault({1, 0, 1, 2}), HasSubstr("root"));
}

TEST_P(Dfs, TheCommandReportsAndWritesTheForest) {
  const auto alone = json({"dfs", "gen:mesh:n=3000", "--workers", "1"});
  EXPECT_EQ(alone.at("cross_edges"), 0);
  EXPECT_EQ(alone.at("steals"), 0);
  const auto shared = json({"dfs", "gen:grid2d:n=90000", "--workers", "4", "--source", "1",
                            "--source", "90000", "--repeat", "2"});
  EXPECT_EQ(shared.at("reached"), 90000);
  EXPECT_GT(shared.at("cross_edges"), 0) << "between the two trees";
  std::size_t steals = 0;
  for (const auto& slice : shared.at("slices")) {
    steals += slice.at("steals").get<std::size_t>();
    EXPECT_LE(slice.at("busy"), 4.01);
  }
  EXPECT_EQ(shared.at("steals"), steals);
  const std::string arcs =
      scratch.write("g.csv", "Source,Target,Type\na,b,Directed\nc,b,Directed\n");
  EXPECT_TRUE(json({"dfs", arcs, "--source", "a", "--out", scratch.path("f.csv")})
                  .at("cross_edges")
                  .is_null());
  EXPECT_EQ(contents(scratch.path("f.csv")), "vertex,parent,worker\na,a,0\nb,a,0\nc,,\n");
  EXPECT_EQ(json({"dfs", arcs, "--source", "a", "--undirected"}).at("reached"), 3);
}

TEST_P(Dfs, ItsPictureFillsWithTheWorkersColours) {
  const auto coloured = [&](const char* step) {
    json({"render", "scene:stealing", "--step", step, "--no-legend", "--size", "400x300", "-o",
          scratch.path("d.png")});
    const Image image = read_png(scratch.path("d.png"));
    return std::ranges::count_if(image.pixels, [](Pixel p) {
      return std::max({p.r, p.g, p.b}) - std::min({p.r, p.g, p.b}) > 60;
    });
  };
  const auto all = coloured("99");
  EXPECT_GT(all, 20000);
  EXPECT_LT(coloured("0"), all);
}

ON_BOTH_BACKENDS(Dfs);

}  // namespace
}  // namespace wavecut::test
