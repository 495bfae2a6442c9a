#include "core/bfs/run.hpp"
#include "core/bfs/validate.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

using enum Direction;

BfsRun small_world() {
  BfsRun run{.graph_vertices = 1000, .graph_entries = 10000, .levels = {}};
  for (const auto& [vertices, edges] :
       {std::pair{1U, 10U}, {10U, 900U}, {700U, 8000U}, {250U, 1000U}, {39U, 90U}}) {
    run.levels.push_back({.frontier = vertices, .frontier_edges = edges});
  }
  return run;
}

TEST(Rule, BeamerSwitchesAtItsThresholds) {
  EXPECT_THAT(schedule_for(small_world(), {}), ElementsAre(kPush, kPull, kPull, kPull, kPush));
  // Level 1 has 900 edges against 9,090 unexplored.
  EXPECT_EQ(schedule_for(small_world(), {{.alpha = 10.2}})[1], kPull);
  EXPECT_EQ(schedule_for(small_world(), {{.alpha = 10}})[1], kPush);
  // Level 3 holds a quarter of the vertices.
  EXPECT_EQ(schedule_for(small_world(), {{.beta = 4.1}})[3], kPull);
  EXPECT_EQ(schedule_for(small_world(), {{.beta = 4}})[3], kPush);
}

TEST(Rule, TheOthersIgnoreHistory) {
  EXPECT_THAT(schedule_for(small_world(), {{.policy = Policy::kDensity}}),
              ElementsAre(kPush, kPush, kPull, kPull, kPush));
  EXPECT_EQ(schedule_for(small_world(), {{.policy = Policy::kPush}}), std::vector(5, kPush));
  EXPECT_EQ(schedule_for(small_world(), {{.policy = Policy::kPull}}), std::vector(5, kPull));
}

class Validator : public testing::Test {
 protected:
  [[nodiscard]] std::string fault() const {
    return find_bfs_fault(graph.edges, graph.ids, sources, tree).value_or("none");
  }

  // A square, a tail, and a vertex apart.
  Graph graph = graph_of(6, {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 4}});
  std::vector<VertexId> sources{0};
  BfsTree tree = serial_bfs(graph.edges, sources);
};

TEST_F(Validator, AcceptsAnyBreadthFirstTree) {
  EXPECT_THAT(tree.levels, ElementsAre(0, 1, 1, 2, 3, kUnreached));
  EXPECT_THAT(tree.parents, ElementsAre(0, 0, 0, 1, 3, kNoVertex));
  EXPECT_EQ(fault(), "none");
  tree.parents[3] = 2;
  EXPECT_EQ(fault(), "none");
}

TEST_F(Validator, CatchesEverySingleWrongValue) {
  for (auto* values : {&tree.levels, &tree.parents}) {
    for (std::uint32_t& value : *values) {
      const std::uint32_t right = value;
      for (const std::uint32_t wrong : {0U, 1U, 2U, 3U, 4U, 5U, kUnreached}) {
        if (wrong == right || (&value == &tree.parents[3] && wrong == 2)) continue;
        value = wrong;
        EXPECT_NE(fault(), "none") << right << " became " << wrong;
      }
      value = right;
    }
  }
}

}  // namespace
}  // namespace wavecut::test
