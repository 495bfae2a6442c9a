#include "core/bfs/costs.hpp"

#include <numeric>

#include "core/random.hpp"
#include "tests/support/support.hpp"

namespace wavecut::test {
namespace {

using enum Direction;

// The default rule pulls on the three middle levels.
CostTable table_with(std::vector<LevelCost> costs) {
  BfsRun shape{.graph_vertices = 1000, .graph_entries = 10000, .levels = {}};
  for (const auto& [vertices, edges] :
       {std::pair(1U, 10U), {90, 900}, {650, 6500}, {250, 2500}, {9, 90}}) {
    shape.levels.push_back({.frontier = vertices, .frontier_edges = edges});
  }
  return {shape, std::move(costs), 0.5};
}

TEST(Costs, ConversionsFollowTheLevelBefore) {
  const CostTable table{{}, {{1, 10, 100, 1000, 10000}, {2, 20, 200, 2000, 20000}}, 0.5};
  EXPECT_EQ(table.total_ms({kPush, kPush}), 3003.5);
  EXPECT_EQ(table.total_ms({kPull, kPush}), 10212.5);
  EXPECT_EQ(table.total_ms({kPush, kPull}), 21021.5);
}

TEST(Costs, NoScheduleBeatsTheBestAndLossesAddUp) {
  for_random_seeds([](std::uint64_t seed) {
    Random random(seed);
    CostTable table;
    table.levels.resize(1 + random.below(8));
    for (LevelCost& cost : table.levels) {
      cost = {random.uniform(), random.uniform(), random.uniform(), random.uniform() / 4,
              random.uniform() / 4};
    }
    const double best = table.total_ms(table.best_schedule());
    for (unsigned bits = 0; bits < 1U << table.levels.size(); ++bits) {
      Schedule schedule;
      for (std::size_t i = 0; i < table.levels.size(); ++i)
        schedule.push_back((bits >> i & 1) != 0 ? kPull : kPush);
      ASSERT_GE(table.total_ms(schedule), best - 1e-12);
      const std::vector<double> losses = table.losses(schedule);
      ASSERT_NEAR(std::reduce(losses.begin(), losses.end()), table.total_ms(schedule) - best, 1e-9);
    }
  });
}

TEST(Costs, TuningFindsThresholdsThatTakeTheBestSchedule) {
  const std::array tables{table_with({{1, 9}, {1, 9}, {9, 1}, {1, 9}, {1, 9}})};
  const ThresholdMap map = map_thresholds(tables);
  EXPECT_THAT(schedule_for(tables[0].shape, {map.best}),
              ElementsAre(kPush, kPush, kPull, kPush, kPush));
  EXPECT_EQ(map.best_ms, 5.5);
  EXPECT_EQ(oracle_ms(tables), 5.5);
  EXPECT_EQ(predict_ms(tables, {}), 21.5);
}

TEST(Costs, TuningKeepsTheDefaultUnlessAnotherIsClearlyFaster) {
  const std::array tables{table_with({{1, 9}, {1, 1.001}, {9, 1}, {9, 1}, {1, 9}})};
  EXPECT_EQ(map_thresholds(tables).best, Rule{});
}

TEST(Costs, ForcedLevelsSteerTheRuleAfterThem) {
  const BfsRun shape = table_with({}).shape;
  EXPECT_THAT(schedule_for(shape, {{}, {std::nullopt, std::nullopt, kPush}}),
              ElementsAre(kPush, kPull, kPush, kPush, kPush));
}

}  // namespace
}  // namespace wavecut::test
