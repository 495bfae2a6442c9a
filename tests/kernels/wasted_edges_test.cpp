#include "kernels/bfs/wasted_edges.hpp"

#include <set>

#include "engine/engine.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

using Waste = OnBackend;

TEST_P(Waste, IsWhatARealRunExaminesLessWhatItFinds) {
  for_random_seeds([&](std::uint64_t seed) {
    const auto graph = std::make_shared<Graph>(
        random_graph(seed, 120, seed % 2 == 0 ? EdgeKind::kDirected : EdgeKind::kUndirected));
    Progress progress;
    Engine engine(device(), {graph}, progress);
    const bool push = seed % 4 < 2;
    const auto search =
        engine.search({{0},
                       {.order = seed % 3 == 0 ? VertexOrder::kDegree : VertexOrder::kFile},
                       {{.policy = push ? Policy::kPush : Policy::kPull}}},
                      progress);
    const BfsTree tree = download(*search.tree);
    for (Level level = 0; level < search.run.levels.size(); ++level) {
      const LevelRecord& record = search.run.levels[level];
      const WastedEdges wasted =
          find_wasted_edges(*search.graph, *search.tree, level, record.direction);
      ASSERT_EQ(wasted.examined, record.edges_examined);
      std::set<std::pair<VertexId, VertexId>> distinct;
      for (const auto [own, other] : wasted.sample.download()) {
        if (own == other) continue;
        distinct.emplace(own, other);
        ASSERT_THAT(graph->forward().neighbours(push ? own : other), Contains(push ? other : own));
        ASSERT_TRUE(push ? tree.levels[own] == level
                         : tree.levels[own] > level && tree.levels[other] != level);
      }
      ASSERT_EQ(distinct.size(),
                record.edges_examined - std::ranges::count(tree.levels, level + 1));
    }
  });
}

ON_BOTH_BACKENDS(Waste);

}  // namespace
}  // namespace wavecut::test
