#include <set>

#include "core/walk/dfs_walk.hpp"
#include "core/walk/sketch.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

// By relaxing every edge until nothing changes.
std::vector<Cell> distances_from_first(const Csr& rows) {
  std::vector<Cell> distances(rows.vertex_count());
  distances[0] = 0;
  for (VertexId round = 0; round < rows.vertex_count(); ++round) {
    for (VertexId u = 0; u < rows.vertex_count(); ++u) {
      for (const VertexId v : rows.neighbours(u)) {
        if (distances[u] == round && !distances[v]) distances[v] = round + 1;
      }
    }
  }
  return distances;
}

WalkState end_of(const Walk& walk) { return walk.state_at(walk.steps.size() - 1); }

TEST(Walk, FindsTheLevelsInAnyDirections) {
  std::size_t entries_read = 0;
  for_random_seeds([&](std::uint64_t seed) {
    const Graph graph =
        random_graph(seed, 40, seed % 2 == 0 ? EdgeKind::kDirected : EdgeKind::kUndirected);
    std::vector<Direction> schedule(41);
    for (unsigned i = 0; i < schedule.size(); ++i)
      schedule[i] = (seed >> i & 1) == 0 ? Direction::kPush : Direction::kPull;
    const Walk walk = walk_bfs(graph, false, {0}, schedule);
    EXPECT_EQ(end_of(walk).cells[1], distances_from_first(graph.forward()));
    for (const WalkStep& step : walk.steps) {
      EXPECT_LT(step.line, step.code.size());
      for (const Edge entry : step.read) EXPECT_TRUE(position_of(graph.forward(), entry));
      entries_read += step.read.size();
    }
  });
  EXPECT_GT(entries_read, 0U);
}

TEST(Walk, MultipliesAsTheDenseMatrixDoes) {
  const Graph graph = graph_of(Sketch{{{1}, {2}, {3}}, {{0, 1, 5}, {1, 2, 7}}});
  EXPECT_THAT(end_of(walk_product(graph)).cells[1], ElementsAre(5 * 2, 5 * 1 + 7 * 3, 7 * 2));
  const Footprint bytes = footprint_of(graph);
  EXPECT_THAT((std::array{bytes.csr, bytes.coo, bytes.dense}),
              ElementsAre(4 * (4 + 8), 4 * 12, 4 * 9));
}

TEST(Walk, SearchesDepthFirstAsRecursionDoes) {
  for_random_seeds([](std::uint64_t seed) {
    const Graph graph = random_graph(seed, 60, EdgeKind::kUndirected);
    std::vector<Cell> order(graph.vertex_count());
    std::int64_t found = 0;
    const std::function<void(VertexId)> visit = [&](VertexId u) {
      order[u] = ++found;
      for (const VertexId v : graph.edges.neighbours(u)) {
        if (!order[v]) visit(v);
      }
    };
    visit(0);
    const DfsWalk serial = walk_dfs(graph, false, {0}, 1);
    EXPECT_EQ(end_of(serial.walk).cells.back(), order);
    EXPECT_EQ(serial.figures.cross_edges, 0U);
    const DfsWalk shared = walk_dfs(graph, false, {0}, 2 + seed % 7);
    EXPECT_EQ(shared.figures.reached, found);
    EXPECT_EQ(shared.figures.steps, serial.figures.steps)
        << "stealing neither loses nor repeats work";
  });
}

TEST(Sketch, ShowsWhatAnEdgeMoves) {
  Sketch sketch{{{1}, {2}, {3}, {4}}, {{0, 1}, {2, 3}}};
  const Graph before = graph_of(sketch);
  sketch.toggle_edge(2, 1);
  const CsrChange change = change_between(before, graph_of(sketch));
  using enum CellChange;
  EXPECT_THAT(change.entries, ElementsAre(kNone, kNone, kNew, kNew, kMoved, kMoved));
  EXPECT_THAT(change.pointers, ElementsAre(kNone, kNone, kMoved, kMoved, kMoved));
  sketch.toggle_edge(1, 2);
  sketch.remove_vertex(0);
  EXPECT_THAT(ids_of(graph_of(sketch)), ElementsAre("2", "3", "4"));
  EXPECT_THAT(graph_of(sketch).edges.neighbours(1), ElementsAre(2));
}

}  // namespace
}  // namespace wavecut::test
